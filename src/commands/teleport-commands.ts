import { formatBlock, type Point } from '../core/geometry'
import { UserError } from '../core/user-error'
import type { Account } from '../engine/accounts'
import { Player } from '../engine/entities/player'
import type { Game } from '../engine/game'
import { POSITION } from '../engine/saving/player-state'
import { angle, ofAnyRank, optional, position } from './arguments'
import { command, type Context, senderOf } from './command'
import { account, accounts, namesOf } from './selectors'

type Look = Pick<Player, 'yaw' | 'pitch'>

const who = 'moderator'
const destination = ofAnyRank(account)

export const TELEPORT_COMMANDS = [
  command('tp', {
    who,
    help: 'Teleports you to a position',
    args: { position },
    run: (context, { position }) => teleport(context, [senderOf(context)], position),
  }),
  command('tp', {
    who,
    help: 'Teleports you to a player, or to where they logged out',
    args: { players: destination },
    run: (context, { players: destination }) => teleportTo(context, [senderOf(context)], destination),
  }),
  command('tp', {
    who,
    help: 'Teleports players, even offline ones, to a player',
    args: { players: accounts, destination },
    run: (context, { players, destination }) => teleportTo(context, players, destination),
  }),
  command('tp', {
    who,
    help: 'Teleports players, even offline ones, to a position',
    args: { players: accounts, position, yaw: optional(angle), pitch: optional(angle) },
    run: (context, { players, position, yaw, pitch = 0 }) =>
      teleport(context, players, position, yaw === undefined ? undefined : { yaw, pitch }),
  }),
]

/** Where someone is, or will be at their next login. */
export function whereabouts(game: Game, { uuid }: Account): Point {
  const { x, y, z } = game.players.get(uuid) ?? POSITION.of(game.saves.player(uuid)) ?? game.island.spawn
  return { x, y, z }
}

function teleportTo(context: Context, travellers: Account[], destination: Account): void {
  const { game } = context
  const worldOf = ({ uuid }: Account) => game.players.get(uuid)?.world ?? game.island
  if (travellers.some((traveller) => worldOf(traveller) !== worldOf(destination)))
    throw new UserError(`${destination.name} is in another world`)
  teleport(context, travellers, whereabouts(game, destination))
}

function teleport(context: Context, travellers: Account[], to: Point, look?: Look): void {
  const { game } = context
  const { border } = game
  const offline = { world: game.island, mode: 'survival' } as const
  if (!travellers.every(({ uuid }) => border.admits(game.players.get(uuid) ?? offline, to))) {
    const span = (middle: number) => `${middle - border.radius} to ${middle + border.radius}`
    const extent = `x ${span(border.centre.x)}, z ${span(border.centre.z)}`
    throw new UserError(`${formatBlock(to)} is past the world border (${extent}), which only spectators pass`)
  }
  for (const traveller of travellers) {
    if (traveller instanceof Player) traveller.teleport(to, look)
    else moveOffline(game, traveller, to, look)
  }
  context.reply(`Teleported ${namesOf(travellers)} to ${formatBlock(to)}`)
}

function moveOffline(game: Game, { uuid }: Account, to: Point, look?: Look): void {
  const saved = game.saves.player(uuid)
  POSITION.set(saved, { yaw: 0, pitch: 0, ...POSITION.of(saved), ...to, ...look })
  game.saves.commitSoon()
}
