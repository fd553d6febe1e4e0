import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ConfigFolder } from '../../content/config-folder'
import type { Content } from '../../content/content'
import { readSource } from '../../content/content-source'
import type { Line } from '../../content/creatures-schema'
import type { Zone } from '../../content/zones-schema'
import { ensure, skipped } from '../findings'
import { TempFolder } from '../harness/temp-folder'
import type { Tester } from '../harness/tester'
import { Census } from './support/census'
import type { GameCheck, GameScene } from './support/game-scene'
import { lowlands, startZone } from './support/roles'

const SPAWNS_PER_ZONE = 40

interface Pin {
  readonly line: Line
  readonly from: Zone
  readonly to: Zone
  /** How often the line was seen in `from`, and in how many rounds. */
  readonly seen: number
  readonly rounds: number
}

/** Where the line spawns without the pin is the control for where it spawns with it. */
export const spawnPoolsAreZoned: GameCheck = {
  name: 'spawn_pools_are_zoned',
  async run(scene) {
    const { content } = scene
    const whyNone = Census.whyNone(content)
    if (whyNone) return [skipped(whyNone)]
    const tester = await scene.join('creative')
    const census = new Census(scene, tester)
    const candidates = new Set([startZone(content), ...lowlands(content), ...content.zones])
    const surveyed: { zone: Zone; rounds: number }[] = []
    for (const zone of candidates) {
      if (surveyed.length === 2 || census.poolOf(zone).length === 0 || !(await scene.visit(tester, zone))) continue
      const before = census.rounds
      const isDone = await census.take(() => census.spawnsIn(zone).length >= SPAWNS_PER_ZONE)
      ensure(isDone, `only ${census.spawnsIn(zone).length} creatures spawned in ${zone.name}`)
      surveyed.push({ zone, rounds: census.rounds - before })
    }
    const [first, second] = surveyed
    if (!first || !second) return [skipped('the world has fewer than two zones in which lines live')]

    const zoned = `${census.spawns.length} spawns round ${first.zone.name} and ${second.zone.name}, each of its zone's pool, and nothing else`
    const mover = commonestMover(census, first.zone, second.zone)
    if (!mover) return [skipped(`no line of ${first.zone.name} could live in ${second.zone.name}`), zoned]
    return [
      zoned,
      await expectPinToMove(scene, tester, { ...mover, from: first.zone, to: second.zone, rounds: first.rounds }),
    ]
  },
}

/** The line seen most in `from`, of those whose habitat `to` has shown that it has. */
function commonestMover(census: Census, from: Zone, to: Zone): Pick<Pin, 'line' | 'seen'> | undefined {
  const habitats = new Set(census.spawnsIn(to).map((spawn) => census.lineOf(spawn, to)!.habitat))
  return census
    .poolOf(from)
    .map((line) => ({ line, seen: countOf(census, line, from) }))
    .filter(({ line, seen }) => seen > 0 && habitats.has(line.habitat))
    .sort((a, b) => b.seen - a.seen)[0]
}

async function expectPinToMove(
  scene: GameScene,
  player: Tester,
  { line, from, to, seen, rounds }: Pin,
): Promise<string> {
  const pins = { ...scene.content.species, [line.id]: to.id }
  const tester = await scene.restartWith(player, pinnedCopy(new ConfigFolder(scene.config), pins))
  const census = new Census(scene, tester, pins)
  const pin = `${line.id}, pinned from ${from.name} to ${to.name},`

  // The census itself fails if the line is still there.
  await scene.visit(tester, from)
  await census.take(() => census.rounds >= 2 * rounds)
  await scene.visit(tester, to)
  ensure(await census.take(() => countOf(census, line, to) > 0), `${pin} never spawned there`)
  return `${pin} spawned there, and went from ${seen} spawns at home to 0 in twice the time`
}

function countOf(census: Census, line: Line, zone: Zone): number {
  return census.spawnsIn(zone).filter((spawn) => census.lineOf(spawn, zone) === line).length
}

/** It is removed at exit, since the server may read it until then. */
function pinnedCopy(config: ConfigFolder, species: Content['species']): string {
  const { path } = new TempFolder()
  config.copyTo(path)
  // The copy of a read-only file is read-only too.
  rmSync(join(path, 'zones.json'))
  writeFileSync(join(path, 'zones.json'), JSON.stringify({ ...(readSource(config, 'zones').value as object), species }))
  return path
}
