import type { EnemyKind } from '../raids/enemy-schema'
import { DIFFICULTIES, type Difficulty, type Gate } from './terms'
import type { BossMove, WaveStage, Waves, WrittenEvent } from './waves-schema'

export type WaveRole = 'creep' | 'wave' | 'mini_boss' | 'boss'
export type WaveBreed = EnemyKind & { readonly moves?: readonly BossMove[] }

/** Times are ticks on the stage's clock. The window includes both of its ends. */
export interface WaveEvent {
  readonly role: WaveRole
  readonly name: string
  readonly breed: WaveBreed
  readonly start: number
  readonly end: number
  readonly every: number
  readonly pack: number
  readonly sides: readonly Gate[]
}

/** One stage on one difficulty. It is frozen, and holds its enemies itself, so no run or reload can change it. */
export interface Schedule {
  /** Infinity for an endless stage. */
  readonly length: number
  readonly creeps: readonly WaveEvent[]
  readonly specials: readonly WaveEvent[]
}

/** `raidEnemies` stand in for any that waves.json does not define. */
export function scheduleOf(
  waves: Waves,
  raidEnemies: ReadonlyMap<string, EnemyKind>,
  stage: WaveStage,
  difficulty: Difficulty,
): Schedule {
  const length = lengthOf(waves, stage, difficulty)
  const resolve = (events: readonly WrittenEvent[], crowd: number) =>
    Object.freeze(
      eventsOn(events, difficulty, length).map(({ as, enemy, name, start, end, every, pack, sides }): WaveEvent => {
        const breed = waves.enemies.get(enemy) ?? raidEnemies.get(enemy)!
        return Object.freeze({
          role: as ?? 'creep',
          name: name ?? breed.name,
          breed,
          start: Math.min(start, length),
          end: Math.min(end, length),
          every: Math.max(1, Math.round(every / crowd)),
          pack,
          sides: Object.freeze([...sides]),
        })
      }),
    )
  const creeps = resolve(stage.creeps, waves.difficulties[difficulty].crowd)
  return Object.freeze({ length, creeps, specials: resolve(stage.specials, 1) })
}

/** Those that a stage offers, from the easiest. */
export function difficultiesOf({ open, locked }: WaveStage): Difficulty[] {
  return DIFFICULTIES.filter((difficulty) => open.includes(difficulty) || locked.includes(difficulty))
}

export function lengthOf({ difficulties }: Waves, { endless }: WaveStage, difficulty: Difficulty): number {
  return endless ? Infinity : difficulties[difficulty].length
}

/** Leaves out what is for other difficulties, and what would start after the stage is over. */
export function eventsOn(events: readonly WrittenEvent[], difficulty: Difficulty, length: number): WrittenEvent[] {
  const reached = DIFFICULTIES.slice(0, DIFFICULTIES.indexOf(difficulty) + 1).map((name) => `${name}+`)
  return events.filter(
    ({ on, start }) =>
      (on === difficulty || reached.includes(on)) && (start === Infinity ? length < Infinity : start < length),
  )
}
