import { integer, optional } from '../../../commands/arguments'
import { command, type Context, senderOf } from '../../../commands/command'
import { formatBlock } from '../../../core/geometry'
import { UserError } from '../../../core/user-error'
import type { Game } from '../../../engine/game'
import { commandLink } from '../../../engine/wording'
import { sideAt } from '../../../minecraft/directions'
import { colored } from '../../../minecraft/text'
import { chunkKey } from '../../../world/terrain'
import { showBorders } from '../borders'
import { evictAll } from '../guards'
import { daysToLapse } from '../lapsing'
import { countUnclaimedBlocks, countUnclaimedBlocksOf, grantClaim } from '../owning'
import { allowanceOf, describeBounds, planClaim, planGrowth } from '../planning'
import { type Claim, makeClaim, propertyIn } from '../property'
import { claimUnderSender, ensureEnabled, listClaims, ownerSending } from './support'

const USUAL_GROWTH = 4

export const CLAIM_COMMANDS = [
  command('cobblesurvival claim', {
    who: 'everyone',
    help: 'Shows whose land this is, the borders near you, your claims and your allowance',
    run(context) {
      ensureEnabled(context)
      const { game, reply } = context
      const [player, here] = [senderOf(context), claimUnderSender(context)]
      const whose = here?.owner === player.uuid ? 'you' : here && propertyIn(game).nameOf(here.owner)
      reply(colored('gold', whose ? `This land is claimed by ${whose}.` : 'Nobody has claimed this land.'))
      const { total, used } = allowanceOf(game, player)
      reply(`You have claimed ${used} of the ${total} blocks in your allowance.`)
      listClaims(context, player.uuid)
      const lapse = `What you own lapses if you stay away for ${daysToLapse(game, player.playtime)} days. `
      const next = here?.owner === player.uuid ? ['/cs claim grow', '/cs trust'] : ['/cs claim new', '/cs trust']
      reply(
        colored('gray', used > 0 ? lapse : ''),
        next.map((line) => [commandLink(line), ' ']),
      )
      showBorders(game, player)
    },
  }),
  command('cobblesurvival claim new', {
    who: 'everyone',
    help: 'Claims the land round you',
    run(context) {
      const { game } = context
      const player = ownerSending(context)
      if (player.world !== game.island) throw new UserError('That works only on the island. /cs leave takes you back')
      const here = claimUnderSender(context)
      if (here) throw new UserError(`This land is already claimed by ${propertyIn(game).nameOf(here.owner)}`)
      const plan = planClaim(game, player, player, 'asked')
      if ('refusal' in plan) throw new UserError(`You cannot claim this land. ${plan.refusal}`)
      grantClaim(game, player, plan.bounds)
    },
  }),
  command('cobblesurvival claim grow', {
    who: 'everyone',
    help: `Moves the side of your claim that you face outwards, by ${USUAL_GROWTH} blocks unless you say`,
    args: { blocks: optional(integer(1, 256)) },
    run(context, { blocks = USUAL_GROWTH }) {
      const { game, reply } = context
      const player = ownerSending(context)
      const [claim, side] = [
        ownClaimUnder(context, 'Stand in a claim of yours, and face the way to grow'),
        sideAt(player.yaw),
      ]
      const plan = planGrowth(game, player, claim, side, blocks)
      if ('refusal' in plan) throw new UserError(`Your claim cannot grow ${blocks} to the ${side}. ${plan.refusal}`)
      propertyIn(game).removeClaim(claim)
      makeClaim(game, player, plan.bounds)
      reply(colored('green', `Your claim has grown to the ${side}: ${describeBounds(plan.bounds)}.`))
      showBorders(game, player)
      evictAll(game)
    },
  }),
  command('cobblesurvival claim abandon', {
    who: 'everyone',
    help: 'Gives up the claim that you stand in, or the one with this number. Your containers and beds stay yours',
    args: { number: optional(integer(1, 100)) },
    run(context, { number }) {
      const { game, reply } = context
      const { uuid } = ownerSending(context)
      const claim =
        number === undefined
          ? ownClaimUnder(context, 'Stand in a claim of yours, or give its number from /cs claim')
          : propertyIn(game).claimsOf(uuid)[number - 1]
      if (!claim) throw new UserError(`You have no claim ${number}. /cs claim lists yours`)
      ensureNoWallIsLeft(game, claim)
      propertyIn(game).removeClaim(claim)
      game.saves.commitSoon()
      reply(`You gave up ${describeBounds(claim.bounds)}. The containers and beds that you placed are still yours.`)
      evictAll(game)
    },
  }),
]

function ownClaimUnder(context: Context, otherwise: string): Claim {
  const claim = claimUnderSender(context)
  if (claim?.owner !== senderOf(context).uuid) throw new UserError(otherwise)
  return claim
}

/** Otherwise a claim that is filled with containers and given up, again and again, would build a wall. */
function ensureNoWallIsLeft(game: Game, claim: Claim): void {
  const { containers_per_chunk, containers_per_player } = game.rules.claims
  const excess = countUnclaimedBlocksOf(game, claim.owner, claim) - containers_per_player
  if (excess > 0)
    throw new UserError(
      `Outside claims, you can have ${containers_per_player} containers and beds. First take away ${excess}`,
    )
  const byChunk = new Map(
    propertyIn(game)
      .blocksIn(claim.bounds)
      .map(({ at }) => [chunkKey(at.x >> 4, at.z >> 4), at]),
  )
  const crowded = [...byChunk.values()].find((at) => countUnclaimedBlocks(game, at, claim) > containers_per_chunk)
  if (!crowded) return
  const rule = `Outside claims, a chunk has room for ${containers_per_chunk} containers and beds`
  throw new UserError(`${rule}. First take some away near ${formatBlock(crowded)}`)
}
