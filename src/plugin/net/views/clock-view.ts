import { SECOND } from '../../../core/time'
import { EFFECT_IDS } from '../../../minecraft/effects'
import { DAY_LENGTH } from '../../../zones/daylight'
import { LastSent, LastValues, type View, type ViewContext } from './view'

interface ClockContext extends ViewContext {
  readonly isFrozen: boolean
  readonly frozenSteps: number
}

const SHOW_PARTICLES_AND_ICON = 0b110
const ENDLESS = -1
const MAX_VARINT = 2 ** 31 - 1

/** What a client counts by itself, the hour and effects, and has to be told again when the game's clock jumps or stops. */
export class ClockView implements View {
  private readonly last = new LastSent()
  private readonly time = new LastValues()
  private readonly effectEnds = new Map<string, LastValues>()
  /** As the client counts them down. */
  private stepsLeft = 0

  constructor(private readonly context: ClockContext) {}

  sync(): void {
    const { game, player, out, isFrozen } = this.context
    const { now } = game
    const { fixedHour } = player.world
    const [hour, isCycling] = [fixedHour ?? game.hour, fixedHour === undefined && game.gamerules.doDaylightCycle]
    if (this.last.changed('frozen', isFrozen)) out.send('set_ticking_state', { tick_rate: SECOND, is_frozen: isFrozen })
    this.syncSteps()
    // A negative hour tells a client to hold the sun still.
    const time = isCycling ? hour : -(hour || DAY_LENGTH)
    const setting = isCycling ? hour - now : time
    if (this.time.changed(isFrozen ? now : Math.floor(now / SECOND), setting)) {
      out.send('update_time', { age: BigInt(now), time: BigInt(time) })
    }
    this.syncEffects()
  }

  /** A frozen client holds creatures still, wherever it is told that they are, except for the ticks of a step. */
  private syncSteps(): void {
    const { out, frozenSteps } = this.context
    if (frozenSteps !== this.stepsLeft) out.send('step_tick', { tick_steps: Math.min(frozenSteps, MAX_VARINT) })
    this.stepsLeft = Math.max(0, frozenSteps - 1)
  }

  private syncEffects(): void {
    const { game, player, out, networkTicks } = this.context
    const about = (effect: string) => ({ entityId: player.id, effectId: EFFECT_IDS.get(effect)! })
    for (const effect of this.effectEnds.keys()) {
      if (player.effects.has(effect)) continue
      this.effectEnds.delete(effect)
      out.send('remove_entity_effect', about(effect))
    }
    for (const [effect, { amplifier, until }] of player.effects) {
      // A client knows only vanilla's, and is disconnected by any other.
      if (!EFFECT_IDS.has(effect)) continue
      const ticksLeft = until - game.now
      const end = this.effectEnds.get(effect) ?? new LastValues()
      if (!end.changed(amplifier, until, Math.floor((networkTicks + ticksLeft) / SECOND))) continue
      this.effectEnds.set(effect, end)
      const duration = Number.isFinite(ticksLeft) ? ticksLeft : ENDLESS
      out.send('entity_effect', { ...about(effect), amplifier, duration, flags: SHOW_PARTICLES_AND_ICON })
    }
  }
}
