import { attachment } from '../../core/attachment'
import { SECOND } from '../../core/time'
import { chunkKey } from '../../world/terrain'
import type { Game } from '../game'
import { interceptInput } from '../inputs'
import { addSystem } from '../systems'
import { hasOpenWay, middleOfBlock } from '../world/reach'
import type { World } from '../world/world'
import type { Player } from './player'
import { awakePropsIn, type Prop, propsIn } from './prop'

declare module '../events' {
  interface GameActs {
    /** A left click on a prop that is within reach. */
    propHit: { readonly player: Player; readonly prop: Prop }
    /** A right click. */
    propUse: { readonly player: Player; readonly prop: Prop }
  }
}

/** Vanilla's 3 blocks, or 5 in creative mode, and slack for one that is on the move. */
const REACH = { survival: 4.5, creative: 6.5 }
/** From a prop's position to its furthest corner. */
const MAX_RADIUS = 1.2
/** A changed block wakes the props that are this near to its middle. */
const WAKING_REACH = 2.5

/** By `chunkKey`: the props that would be awake, were their chunk loaded. */
const waitingIn = attachment((_: World) => new Map<number, Set<Prop>>())

/** Ticks props, wakes them, and hands them the clicks that are meant for them. */
export function handleProps(game: Game): void {
  addSystem(game, 'entities', 'props', () => game.worlds.forEach((world) => tickProps(game, world)))
  game.events.during('blockChanged', ({ world, at }) => {
    for (const prop of propsIn(world).within(WAKING_REACH, middleOfBlock(at))) prop.wake()
  })
  interceptInput(game, 'attack', (player, { entityId }) => {
    const prop = propAtHand(player, entityId)
    if (prop?.hit && game.allows('propHit', { player, prop }) && prop.isPresent) prop.hit(player)
    return prop !== undefined
  })
  interceptInput(game, 'interact', (player, { entityId }) => {
    const prop = propAtHand(player, entityId)
    if (!prop?.use) return false
    player.lastUsedHandAt = game.now
    if (game.allows('propUse', { player, prop }) && prop.isPresent) prop.use(player)
    return true
  })
}

function propAtHand(player: Player, entityId: number): Prop | undefined {
  const { world, eyes, mode } = player
  const reach = mode === 'creative' ? REACH.creative : REACH.survival
  const prop = propsIn(world)
    .within(reach + MAX_RADIUS, eyes)
    .find(({ id }) => id === entityId)
  return prop && prop.distanceTo(eyes) <= reach && hasOpenWay(player, prop.middle) ? prop : undefined
}

function tickProps(game: Game, world: World): void {
  const [awake, waiting] = [awakePropsIn(world), waitingIn(world)]
  if (game.every(SECOND / 2)) {
    for (const [key, props] of waiting)
      if (world.columns.has(key) && waiting.delete(key)) props.forEach((prop) => prop.wake())
  }
  for (const prop of [...awake]) {
    // It may have been removed by one that went before it.
    if (!awake.delete(prop)) continue
    const key = chunkKey(Math.floor(prop.x) >> 4, Math.floor(prop.z) >> 4)
    // One whose tick fails is left asleep, since it may hold somebody's items.
    if (world.columns.has(key)) game.runSafely(prop.type, () => prop.tick?.() && prop.wake())
    else waiting.set(key, (waiting.get(key) ?? new Set<Prop>()).add(prop))
  }
}
