import { Counter, Gauge, Registry, collectDefaultMetrics } from 'prom-client'
import { sumOf } from '../../core/collections'
import type { World } from '../../engine/world/world'
import { runsIn } from '../../game/runs/runs'
import type { GameServer } from '../game-server'

type Sample = readonly [labels: Record<string, string>, value: number]

const PREFIX = 'cobblesurvival_'
const RUN_PHASES = ['queued', 'building', 'playing'] as const

/** The server's figures, read when they are asked for. The registry is our own, so no other plugin's can clash. */
export function metricsOf({ game, ticks, shedder }: GameServer): Registry {
  const registry = new Registry()
  const registers = [registry]
  const gauge = (name: string, help: string, labelNames: string[], read: () => Sample[]) =>
    new Gauge({
      name: PREFIX + name,
      help,
      labelNames,
      registers,
      collect() {
        this.reset()
        for (const [labels, value] of read()) this.set(labels, value)
      },
    })
  const gaugeByWorld = (name: string, help: string, count: (world: World) => number) =>
    gauge(name, help, ['world'], () => [
      [{ world: 'island' }, count(game.island)],
      [{ world: 'instances' }, sumOf([...game.worlds], (world) => (world === game.island ? 0 : count(world)))],
    ])
  const total = (name: string, help: string, read: () => number) =>
    new Counter({
      name: PREFIX + name,
      help,
      registers,
      collect() {
        this.reset()
        this.inc(read())
      },
    })
  const countEvents = (name: string, help: string, event: 'creatureSpawned' | 'guardianBeaten' | 'runEnded') => {
    const counter = new Counter({ name: PREFIX + name, help, registers })
    game.events.on(event, () => counter.inc())
  }

  gauge('tick_seconds', 'What each system takes of a tick, over the last minute', ['system', 'stat'], () =>
    [...ticks.timings()].flatMap(([system, stats]) =>
      Object.entries(stats).map(([stat, milliseconds]): Sample => [{ system, stat }, milliseconds / 1000]),
    ),
  )
  gauge('age_ticks', 'Ticks that the world has run', [], () => [[{}, game.now]])
  gauge('wild_cap_ratio', 'The share of the spawn caps in force, which is under 1 while load is shed', [], () => [
    [{}, shedder.service.wildShare],
  ])
  gauge('view_distance_chunks', 'The view distance in force', [], () => [[{}, shedder.service.viewDistance]])
  gaugeByWorld('players', 'Players online', ({ players }) => players.size)
  gaugeByWorld('creatures', 'Wild creatures, companions, guardians and enemies', ({ mobs }) => mobs.size)
  gaugeByWorld('chunks', 'Chunks loaded', ({ columns }) => columns.size)
  gauge('runs', 'Runs under way', ['phase'], () =>
    RUN_PHASES.map((phase) => [{ phase }, runsIn(game).all.filter((run) => run.phase === phase).length]),
  )
  countEvents('creatures_spawned_total', 'Wild creatures spawned', 'creatureSpawned')
  countEvents('guardians_beaten_total', 'Guardians beaten', 'guardianBeaten')
  countEvents('runs_ended_total', 'Runs ended', 'runEnded')
  total('faults_total', 'Bugs that were contained and logged', () => game.faultCount)
  total('overloaded_ticks_total', 'Ticks in spells that were slow enough to shed load', () => shedder.overloadedTicks)
  collectDefaultMetrics({ register: registry })
  return registry
}
