import { MS_PER_TICK } from '../../../core/time'
import { MAX_BORDER_RADIUS } from '../../../engine/world/world-border'
import { arenaOf } from '../../../game/waves/arena'
import { ARENA_BOUNDS } from '../../../world/arena/arena-blocks'
import { BOSS_RING, CENTRE } from '../../../world/arena/plan'
import type { Place } from '../../../world/chunk-area'
import type { View, ViewContext } from './view'

interface Border {
  readonly centre: Place
  readonly radius: number
  /** Ticks until it has closed in from the arena's edge. */
  readonly closesIn?: number
}

const NO_BORDER: Border = { centre: CENTRE, radius: MAX_BORDER_RADIUS }

/** The world border: the island's own, or the ring of a stage's boss fight. */
export class BorderView implements View {
  /** A client forgets its border when it changes world. */
  private shown: { readonly world: string; readonly radius: number } | undefined

  constructor(private readonly context: Omit<ViewContext, 'networkTicks'>) {}

  sync(): void {
    const { player, out } = this.context
    const { centre, radius, closesIn = 0 } = this.border
    const shown = radius === NO_BORDER.radius ? undefined : { world: player.world.name, radius }
    if (shown?.world === this.shown?.world && shown?.radius === this.shown?.radius) return
    this.shown = shown
    out.send('initialize_world_border', {
      x: centre.x,
      z: centre.z,
      oldDiameter: closesIn > 0 ? ARENA_BOUNDS.maxX - ARENA_BOUNDS.minX : 2 * radius,
      newDiameter: 2 * radius,
      speed: closesIn * MS_PER_TICK,
      portalTeleportBoundary: MAX_BORDER_RADIUS,
      warningBlocks: 0,
      warningTime: 0,
    })
  }

  private get border(): Border {
    const { game, player } = this.context
    if (player.world.rules.hasBorder) return game.border
    const closesIn = arenaOf(game, player)?.closesIn
    return closesIn === undefined ? NO_BORDER : { centre: CENTRE, radius: BOSS_RING, closesIn }
  }
}
