import type { Content } from '../../../content/content'
import type { Line } from '../../../content/creatures-schema'
import type { Zone } from '../../../content/zones-schema'
import { clamp, formatBlock } from '../../../core/geometry'
import { dealLines } from '../../../zones/dealing'
import { guardianOf } from '../../../zones/guardian-rules'
import { formAt } from '../../../zones/spawn-pool'
import { ensure } from '../../findings'
import type { SeenEntity } from '../../harness/observations'
import type { Tester } from '../../harness/tester'
import type { GameScene } from './game-scene'

export interface Spawn extends SeenEntity {
  /** The one in which it appeared. */
  readonly zone: Zone
}

/** A round lasts as long as a new creature rests. In the shortest, none can stroll out of its block. */
const ROUND_TICKS = [5, 100] as const
/** Many times what the sparsest cave needs. */
const MAX_TRIES = 20_000
const ROUNDS_PER_HOUR = 2

/** Lets creatures spawn round a player, and judges each by the zone in which it appeared. */
export class Census {
  /** Of every zone. */
  readonly spawns: Spawn[] = []
  rounds = 0
  private judged = 0
  private readonly pools: Map<string, Line[]>

  constructor(
    private readonly scene: GameScene,
    private readonly tester: Tester,
    pins = scene.content.species,
  ) {
    this.pools = poolsOf(scene.content, pins)
  }

  /** The content's reason why nothing could spawn anywhere. */
  static whyNone({ rules: { spawning } }: Content): string | undefined {
    const cap = (['per_player', 'per_chunk', 'in_all'] as const).find((name) => spawning[name] === 0)
    return cap && `spawning.${cap} is 0, so nothing spawns`
  }

  poolOf(zone: Zone): Line[] {
    return this.pools.get(zone.id)!
  }

  spawnsIn(zone: Zone): Spawn[] {
    return this.spawns.filter((spawn) => spawn.zone === zone)
  }

  /** Watches, by day and by night, until `isEnough`. False if that never came. Fails on any spawn that is wrong. */
  async take(isEnough: () => boolean): Promise<boolean> {
    const { tester } = this
    const { spawning, battle } = this.scene.content.rules
    const ticks = clamp(battle.stroll_rest[0], ...ROUND_TICKS)
    await tester.command('/gamerule doMobSpawning true', /^Gamerule/)
    for (let round = 0; !isEnough(); round++, this.rounds++) {
      if ((round * ticks * spawning.tries) / spawning.every > MAX_TRIES) return false
      const hour = Math.floor(round / ROUNDS_PER_HOUR) % 2 === 0 ? 'noon' : 'midnight'
      await Promise.all([tester.command(`/time set ${hour}`, /^Set the time/), tester.sprint(ticks)])
      // The last of a sprint's spawns may arrive after its reply, but not after the next.
      await tester.command('/kill @e[type=!player]', /^Killed /)
      const fresh = tester.seen.entities.slice(this.judged)
      this.judged += fresh.length
      await this.record(fresh)
    }
    return true
  }

  /** The line that a creature is of, if that is in the zone's pool. */
  lineOf({ tag, model }: SeenEntity, zone: Zone): Line | undefined {
    return this.poolOf(zone).find((line) => {
      const form = tag && formAt(line, tag.level)
      return form?.name === tag?.name && form?.model === model
    })
  }

  /** Why a creature cannot have spawned in this zone, if it cannot. */
  objectionTo(entity: SeenEntity, zone: Zone): string | undefined {
    const { tag, model, firstAt } = entity
    const where = `at ${formatBlock(firstAt)} in ${zone.name}`
    const [low, high] = zone.levels
    if (!tag) return `a ${model} with no name tag appeared ${where}`
    const event = `${tag.name} Lv ${tag.level} spawned ${where}`
    if (tag.level < low || tag.level > high) return `${event}, whose levels are ${low}-${high}`
    return this.lineOf(entity, zone) ? undefined : `${event}, and is not in that zone's pool`
  }

  private async record(entities: SeenEntity[]): Promise<void> {
    const { content } = this.scene
    const wild = entities.filter((entity) => !isGuardian(entity, content))
    const zoneIds = await this.scene.zonesAt(wild.map(({ firstAt }) => firstAt))
    wild.forEach((entity, index) => {
      const zone = content.zones.find(({ id }) => id === zoneIds[index])!
      const objection = this.objectionTo(entity, zone)
      ensure(!objection, objection!)
      this.spawns.push({ ...entity, zone })
    })
  }
}

/** Pins are applied here, since the game's own handling of them is under test. */
function poolsOf(content: Content, pins: Content['species']): Map<string, Line[]> {
  const pinned = new Map(Object.entries(pins))
  const pools = new Map(content.zones.map(({ id }) => [id, [] as Line[]]))
  for (const [zoneId, lines] of dealLines({ ...content, species: {} })) {
    for (const line of lines) pools.get(pinned.get(line.id) ?? zoneId)!.push(line)
  }
  return pools
}

function isGuardian({ tag }: SeenEntity, content: Content): boolean {
  return content.zones.some((zone) => tag !== undefined && guardianOf(zone, content)?.name === tag.name)
}
