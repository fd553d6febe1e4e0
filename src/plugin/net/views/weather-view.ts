import { randomUUID } from 'node:crypto'
import type { Sky } from '../../../content/weather-schema'
import { clamp } from '../../../core/geometry'
import { type Bolt, boltsIn } from '../../../game/weather/lightning'
import { skyOver } from '../../../game/weather/skies'
import { registry } from '../../../minecraft/registry'
import type { View, ViewContext } from './view'

const LEVELS: Record<Sky, { rain: number; thunder: number }> = {
  clear: { rain: 0, thunder: 0 },
  rain: { rain: 1, thunder: 0 },
  thunder: { rain: 1, thunder: 1 },
}
/** A client does not fade by itself. This takes 64 ticks, and a float holds each step exactly. */
const FADE_PER_TICK = 1 / 64
const LIGHTNING_BOLT = registry.entitiesByName.lightning_bolt!.id

/**
 * The sky of the zone that a player is in or under. A client has one sky for its whole world, and decides by itself what
 * falls where. It keeps that sky through a respawn, and forgets it only in another world, which needs a new view.
 */
export class WeatherView implements View {
  private rain = 0
  private thunder = 0
  private hasArrived = false
  private bolts: readonly Bolt[] = []

  constructor(private readonly context: Omit<ViewContext, 'networkTicks'>) {}

  sync(): void {
    const { game, player } = this.context
    if (!player.world.rules.hasZones) return
    const wanted = LEVELS[skyOver(game, game.layout.surfaceZoneAt(player.x, player.z))]
    const step = this.hasArrived ? FADE_PER_TICK : 1
    this.hasArrived = true
    this.showRain(clamp(wanted.rain, this.rain - step, this.rain + step))
    this.showThunder(clamp(wanted.thunder, this.thunder - step, this.thunder + step))
    this.syncBolts()
  }

  private showRain(level: number): void {
    if (level === this.rain) return
    const { out } = this.context
    // These two also set a client's level, to 0 and to 1, so the true one must follow them.
    if (this.rain === 0) out.send('game_state_change', { reason: 'start_raining', gameMode: 0 })
    if (level === 0) out.send('game_state_change', { reason: 'stop_raining', gameMode: 0 })
    out.send('game_state_change', { reason: 'rain_level_change', gameMode: level })
    this.rain = level
  }

  private showThunder(level: number): void {
    if (level === this.thunder) return
    this.context.out.send('game_state_change', { reason: 'thunder_level_change', gameMode: level })
    this.thunder = level
  }

  /** A client plays a bolt's flash and thunder by itself. It would remove it too, but a bot would not. */
  private syncBolts(): void {
    const { game, player, out } = this.context
    if (this.bolts.length === 0 && boltsIn(game).length === 0) return
    const bolts = boltsIn(game).filter(({ witnesses }) => witnesses.includes(player))
    const entityIds = this.bolts.filter((bolt) => !bolts.includes(bolt)).map(({ id }) => id)
    if (entityIds.length > 0) out.send('entity_destroy', { entityIds })
    for (const { id, at } of bolts.filter((bolt) => !this.bolts.includes(bolt))) {
      const atRest = { pitch: 0, yaw: 0, headPitch: 0, objectData: 0, velocity: { x: 0, y: 0, z: 0 } }
      out.send('spawn_entity', { entityId: id, objectUUID: randomUUID(), type: LIGHTNING_BOLT, ...at, ...atRest })
    }
    this.bolts = bolts
  }
}
