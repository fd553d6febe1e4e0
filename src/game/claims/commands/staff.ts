import { knownPlayer, ofAnyRank, optional } from '../../../commands/arguments'
import { command, type Context, ensureNotOutranked, senderOf } from '../../../commands/command'
import { UserError } from '../../../core/user-error'
import type { Account } from '../../../engine/accounts'
import { allOf } from '../../../engine/wording'
import { evictAll } from '../guards'
import { tellOwner } from '../lapsing'
import { type Claim, type OwnedBlock, propertyIn } from '../property'
import { BYPASS, bypassOf } from '../rights'
import { claimUnderSender, ensureEnabled, listClaims } from './support'

export const STAFF_CLAIM_COMMANDS = [
  command('cobblesurvival claim bypass', {
    who: 'moderator',
    permission: BYPASS,
    help: "Lets you touch other players' property, until you type it again or leave",
    run(context) {
      ensureEnabled(context)
      const bypass = bypassOf(senderOf(context))
      bypass.isOn = !bypass.isOn
      context.reply(
        bypass.isOn ? 'You can now touch the property of all who are not above you.' : 'Claims keep you out again.',
      )
      evictAll(context.game)
    },
  }),
  command('cobblesurvival claim list', {
    who: 'moderator',
    help: "Lists a player's claims",
    args: { player: ofAnyRank(knownPlayer) },
    run(context, { player: { uuid, name } }) {
      const property = propertyIn(context.game)
      const friends = allOf(property.owners.get(uuid)?.trusted.map((friend) => friend.name) ?? []) || 'nobody'
      context.reply(
        `${name} trusts ${friends}. Claims: ${property.claimsOf(uuid).length}. Container and bed blocks: ${property.blocksOf(uuid).size}.`,
      )
      listClaims(context, uuid)
    },
  }),
  command('cobblesurvival claim remove', {
    who: 'moderator',
    help: "Opens to all the claim that you stand in, or all of a player's property, containers included",
    args: { player: optional(knownPlayer) },
    run(context, { player }): void {
      const property = propertyIn(context.game)
      if (player) return release(context, player, property.claimsOf(player.uuid), [...property.blocksOf(player.uuid)])
      const claim = claimUnderSender(context)
      if (!claim) throw new UserError('Stand in the claim, or name a player')
      const owner = { uuid: claim.owner, name: property.nameOf(claim.owner) }
      ensureNotOutranked(context, [owner])
      release(
        context,
        owner,
        [claim],
        property.blocksIn(claim.bounds).filter((block) => block.owner === owner.uuid),
      )
    },
  }),
]

function release({ game, reply }: Context, owner: Account, claims: Claim[], blocks: OwnedBlock[]): void {
  if (claims.length + blocks.length === 0) throw new UserError(`${owner.name} owns nothing`)
  for (const claim of claims) propertyIn(game).removeClaim(claim)
  for (const block of blocks) propertyIn(game).removeBlock(block)
  game.saves.commitSoon()
  const what = `Claims: ${claims.length}. Container and bed blocks: ${blocks.length}.`
  reply(`Opened ${owner.name}'s property to all. ${what}`)
  tellOwner(game, owner.uuid, `A moderator has opened property of yours to all. ${what}`)
  evictAll(game)
}
