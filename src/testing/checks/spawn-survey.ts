import { ensure, skipped } from '../findings'
import type { Finding } from '../types'
import { Census } from './support/census'
import type { GameCheck } from './support/game-scene'

const SPAWNS_PER_ZONE = 20

export const spawnSurvey: GameCheck = {
  name: 'spawn_survey',
  async run(scene) {
    const { zones } = scene.content
    const whyNone = Census.whyNone(scene.content)
    if (whyNone) return [skipped(whyNone)]
    const tester = await scene.join('creative')
    const census = new Census(scene, tester)
    const gaps: Finding[] = []
    for (const zone of zones) {
      if (census.poolOf(zone).length === 0) gaps.push(skipped(`no line lives in ${zone.name}`))
      else if (!(await scene.visit(tester, zone))) gaps.push(skipped(`the world has no ${zone.name}`))
      else {
        const isDone = await census.take(() => census.spawnsIn(zone).length >= SPAWNS_PER_ZONE)
        ensure(isDone, `only ${census.spawnsIn(zone).length} creatures spawned in ${zone.name}`)
      }
    }

    const counts = zones.map((zone) => `${zone.name} ${census.spawnsIn(zone).length}`)
    const strays = census.spawns.filter((spawn) => {
      const nextZone = zones[(zones.indexOf(spawn.zone) + 1) % zones.length]!
      return census.objectionTo(spawn, nextZone)
    })
    return [
      ...gaps,
      `${census.spawns.length} spawns, all of the right lines and levels (${counts.join(', ')})`,
      strays.length > 0
        ? `control: ${strays.length} of them are rejected for the next zone in the list`
        : skipped("no zone's spawns can be told from another's"),
    ]
  },
}
