import type { Content } from '../../content/content'
import type { Line } from '../../content/creatures-schema'
import type { Zone } from '../../content/zones-schema'
import { MAX_LIGHT } from '../../minecraft/block-light'
import { typicalWeather, weathersOf } from '../../zones/climates'
import { NAMED_HOURS } from '../../zones/daylight'
import { dealLines } from '../../zones/dealing'
import { spawnOdds, weatherNeededBy } from '../../zones/spawn-pool'
import { ensure, skipped } from '../findings'
import type { Tester } from '../harness/tester'
import type { Finding } from '../types'
import { Census } from './support/census'
import type { GameCheck, GameScene } from './support/game-scene'

const SIGHTINGS = 5

/** The same place under a clear sky, watched for twice as many spawns, is the control. */
export const weatherChangesSpawns: GameCheck = {
  name: 'weather_changes_spawns',
  async run(scene) {
    const whyNone = Census.whyNone(scene.content)
    if (whyNone) return [skipped(whyNone)]
    const tester = await scene.join('creative')
    for (const { zone, line } of rainLovers(scene.content)) {
      if (await scene.visit(tester, zone)) return compareSkies(scene, tester, zone, line)
    }
    return [skipped('no line that walks needs rain or snow in a zone of this world')]
  },
}

async function compareSkies(scene: GameScene, tester: Tester, zone: Zone, line: Line): Promise<Finding[]> {
  const census = new Census(scene, tester)
  const spawns = () => census.spawnsIn(zone).length
  const sightings = () => census.spawnsIn(zone).filter((spawn) => census.lineOf(spawn, zone) === line).length
  const weather = typicalWeather(zone, 'rain')

  await tester.command(`/weather rain ${zone.id}`, /^Set the weather of /)
  await tester.until('the client to be shown the weather', () => tester.seen.rainLevel > 0)
  await census.take(() => sightings() >= SIGHTINGS)
  const [seen, wetSpawns] = [sightings(), spawns()]
  ensure(seen >= SIGHTINGS, `only ${seen} of ${wetSpawns} spawns in ${zone.name} were ${line.id}, in ${weather}`)

  await tester.command('/weather clear', /^Set the weather to /)
  ensure(await census.take(() => spawns() >= 3 * wetSpawns), `too little spawned in ${zone.name} in clear weather`)
  ensure(sightings() === seen, `${line.id} needs ${weather}, but spawned in ${zone.name} in clear weather`)
  await tester.until("the client's sky to clear", () => tester.seen.rainLevel === 0)
  return [
    `in ${weather}, which the client was shown, ${seen} of ${wetSpawns} spawns in ${zone.name} were ${line.id}`,
    `control: none of ${spawns() - wetSpawns} were in clear weather`,
  ]
}

/** The walkers that need what `/weather rain` brings to their zone. Those that will be seen soonest come first. */
function rainLovers(content: Content): { zone: Zone; line: Line; chance: number }[] {
  const pools = dealLines(content)
  const lovers = content.zones.flatMap((zone) => {
    const outlook = { weather: typicalWeather(zone, 'rain'), weathers: weathersOf(zone, content) }
    const at = { habitat: 'land', hour: NAMED_HOURS.noon, light: MAX_LIGHT, outlook } as const
    return [...spawnOdds(pools.get(zone.id)!, at, content.rules.spawning)]
      .filter(([line, chance]) => chance > 0 && weatherNeededBy(line, outlook.weathers)?.includes('clear') === false)
      .map(([line, chance]) => ({ zone, line, chance }))
  })
  return lovers.sort((a, b) => b.chance - a.chance)
}
