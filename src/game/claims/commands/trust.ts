import { knownPlayer, optional, playerName } from '../../../commands/arguments'
import { command, type Context } from '../../../commands/command'
import { UserError } from '../../../core/user-error'
import { type Account, findAccount, isNamed } from '../../../engine/accounts'
import type { Player } from '../../../engine/entities/player'
import type { Game } from '../../../engine/game'
import { allOf } from '../../../engine/wording'
import { colored } from '../../../minecraft/text'
import { evictAll } from '../guards'
import { propertyIn } from '../property'
import { ownerSending } from './support'

const MAX_TRUSTED = 50

export const TRUST_COMMANDS = [
  command('cobblesurvival trust', {
    who: 'everyone',
    help: 'Shares all your land, containers and beds with a player. With no name, lists whom you trust',
    args: { player: optional(knownPlayer) },
    run(context, { player: friend }): void {
      const { game, reply } = context
      const owner = ownerSending(context)
      const property = propertyIn(game)
      const trusted = trustedBy(game, owner)
      if (!friend)
        return reply(`You trust ${allOf(trusted.map(({ name }) => name)) || 'nobody'}. /cs trust NAME adds someone.`)
      if (friend.uuid === owner.uuid) throw new UserError('What you own is open to you already')
      if (property.trusts(owner.uuid, friend.uuid)) throw new UserError(`You trust ${friend.name} already`)
      if (trusted.length >= MAX_TRUSTED) throw new UserError(`You can trust ${MAX_TRUSTED} players at most`)
      setTrusted(game, owner, [...trusted, friend])
      reply(colored('green', `${friend.name} can now build, dig and open things on all that you own.`))
      // It stays out of their chat, which could otherwise be filled in this way.
      const online = game.players.get(friend.uuid)
      if (online) game.actionBar(online, `${owner.name} trusts you with their property`)
    },
  }),
  command('cobblesurvival untrust', {
    who: 'everyone',
    help: 'Takes your trust back',
    args: {
      player: {
        ...playerName,
        suggest: ({ game, sender }: Context) => (sender ? trustedBy(game, sender) : []).map(({ name }) => name),
      },
    },
    run(context, { player: name }) {
      const { game, reply } = context
      const owner = ownerSending(context)
      const trusted = trustedBy(game, owner)
      // They may have changed their name since, and then either one will do.
      const uuid = findAccount(game, name)?.uuid
      const kept = trusted.filter((friend) => friend.uuid !== uuid && !isNamed(friend, name))
      if (kept.length === trusted.length) throw new UserError(`You do not trust ${name}. /cs trust lists whom you do`)
      setTrusted(game, owner, kept)
      reply(`${name} can no longer touch what you own.`)
      evictAll(game)
    },
  }),
]

const trustedBy = (game: Game, { uuid }: Player): Account[] => propertyIn(game).owners.get(uuid)?.trusted ?? []

function setTrusted(game: Game, owner: Player, trusted: Account[]): void {
  const property = propertyIn(game)
  property.owners.set(owner.uuid, { ...property.enrol(owner), trusted })
  game.saves.commitSoon()
}
