import { blockOf, type Point } from '../../core/geometry'
import { SECOND } from '../../core/time'
import type { Player } from '../../engine/entities/player'
import type { Prop } from '../../engine/entities/prop'
import type { Cancellable } from '../../engine/event-bus'
import type { Game } from '../../engine/game'
import { closeWindow } from '../../engine/items/open-windows'
import { PlayerCooldown } from '../../engine/player-cooldown'
import { addPlayerSystem } from '../../engine/systems'
import type { World } from '../../engine/world/world'
import { colored } from '../../minecraft/text'
import { chestPartnerOf } from '../blocks/shapes'
import { otherHalfOf } from '../blocks/support'
import { BED } from '../survival/beds'
import { showBorders } from './borders'
import { propertyIn } from './property'
import { blockKeptFrom, claimGuarding, isGuarded, landKeptFrom } from './rights'

const explanations = new PlayerCooldown(10 * SECOND)

/** Keeps strangers from what is owned. */
export function addGuards(game: Game): void {
  const { events } = game
  // Whatever a stranger sets going, however far off and however long ago, stops here.
  events.before('blockChange', ({ world, at, cause: { by }, cancel }) => {
    if (by !== undefined && blockKeptFrom(game, by, world, at) !== undefined) cancel()
  })
  // These go by the land. Nobody need be behind what grows, and the owner's next block would let in a flow that waited.
  for (const act of ['blockGrow', 'blockUpdate', 'fluidFlow'] as const)
    events.before(act, ({ world, from, to, cancel }) => {
      const owner = isGuarded(game, world) ? claimGuarding(game, to)?.owner : undefined
      if (owner !== undefined && owner !== claimGuarding(game, from)?.owner) cancel()
    })

  // These refuse before anything has begun, and say why.
  const guardBlock = ({ player, at, cancel }: { player: Player; at: Point } & Cancellable): void => {
    const { world, uuid } = player
    for (const part of partsOfBlock(world, at)) {
      const owner = blockKeptFrom(game, uuid, world, part)
      if (owner === undefined) continue
      explainRefusal(game, player, owner, part)
      return cancel()
    }
  }
  events.before('build', guardBlock)
  events.before('blockUse', guardBlock)
  const guardProp = ({ player, prop, cancel }: { player: Player; prop: Prop } & Cancellable): void => {
    const owner = prop.owner === player.uuid ? undefined : landKeptFrom(game, player.uuid, prop.world, prop)
    if (owner === undefined) return
    explainRefusal(game, player, owner, blockOf(prop))
    cancel()
  }
  events.before('propHit', guardProp)
  events.before('propUse', guardProp)
  events.before('itemPickUp', ({ player, item, cancel }) => {
    const owner = item.origin?.by === player.uuid ? undefined : landKeptFrom(game, player.uuid, item.world, item)
    if (owner === undefined) return
    cancel()
    if (game.every(SECOND, player)) game.actionBar(player, `That lies in ${propertyIn(game).nameOf(owner)}'s claim`)
  })
  // A role or a reload can end a right at any time.
  addPlayerSystem(game, 'players', 'claims', evict)
  events.during('playerJoined', ({ player }) => evict(game, player))
}

/** Follows a change of rights at once, since the next click may already be waiting. */
export function evictAll(game: Game): void {
  for (const player of game.players.values()) evict(game, player)
}

/** The block, and the other half of a door, a bed or a large chest. */
export function partsOfBlock(world: World, at: Point): Point[] {
  const state = world.blockHolding(at)
  const partner = chestPartnerOf(at, state)?.at
  return [at, ...(partner ? [partner] : (otherHalfOf(world, at, state) ?? []))]
}

/** Takes away a window or a bed to which the player no longer has a right. */
function evict(game: Game, player: Player): void {
  const { uuid, world, window } = player
  if (window?.containers?.some((at) => blockKeptFrom(game, uuid, world, at) !== undefined)) {
    closeWindow(game, player)
    game.tell(player, colored('red', 'That container is no longer open to you.'))
  }
  const { head } = BED.of(player)
  const owner = head && blockKeptFrom(game, uuid, game.island, head)
  if (owner === undefined) return
  player.wake()
  BED.reset(player)
  const name = propertyIn(game).nameOf(owner)
  game.tell(player, colored('gray', `Your bed belongs to ${name} now, so you come back to life at the camp.`))
}

function explainRefusal(game: Game, player: Player, owner: string, at: Point): void {
  const name = propertyIn(game).nameOf(owner)
  const fact = propertyIn(game).blockAt(at) ? `That belongs to ${name}` : `This land is claimed by ${name}`
  game.actionBar(player, colored('red', fact))
  if (!explanations.admits(game, player)) return
  game.tell(player, colored('red', `${fact}. `), colored('gray', `They can share it with /cs trust ${player.name}.`))
  showBorders(game, player)
}
