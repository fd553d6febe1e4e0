import type { Line } from '../../content/creatures-schema'
import { SECOND, formatDuration } from '../../core/time'
import { ensure, skipped } from '../findings'
import type { Tester } from '../harness/tester'
import { summon } from './support/combat'
import { ALOFT, FEATS, type Feat, type Sample, featsIn } from './support/flight-path'
import type { GameCheck } from './support/game-scene'

/** Of each habitat. Something may be in the way of any one of them. */
const FLOCK = 5
const SAMPLE_EVERY = SECOND / 2
const MAX_ROUNDS = 4
const LOOKS_DOWN = 32
const CORNERS = [-0.4, 0.4].flatMap((x) => [-0.4, 0.4].map((z) => ({ x, z })))

/** Walkers, watched in the same place and judged in the same way, are the control. */
export const flyersFly: GameCheck = {
  name: 'flyers_fly',
  async run(scene) {
    const { lines, rules } = scene.content
    const { height, circles_for, perches_for } = rules.flight
    const some = (habitat: Line['habitat']) =>
      [...lines.values()].filter((line) => line.habitat === habitat).slice(0, FLOCK)
    if (some('air').length === 0) return [skipped('no line lives in the air')]
    if (height[0] <= ALOFT) return [skipped('flight.height is too low to tell flying from hopping')]

    const tester = await scene.join('creative')
    const flyers = await summonFlock(tester, some('air'))
    const walkers = await summonFlock(tester, some('land'))
    const mostTicks = MAX_ROUNDS * (2 * circles_for[1] + perches_for[1])
    // One alone may dip by chance, on its way round a tree.
    const isCommon = (feat: Feat) =>
      flyers.filter(({ path }) => featsIn(path).includes(feat)).length > flyers.length / 2
    const missing = () => FEATS.filter((feat) => !isCommon(feat))
    let ticks = 0
    for (; missing().length > 0; ticks += SAMPLE_EVERY) {
      ensure(ticks < mostTicks, `in ${formatDuration(ticks)}, too few of the flyers ${missing().join(' or ')}`)
      for (const { id, path } of [...flyers, ...walkers]) path.push(sampleOf(tester, id))
      await tester.sprint(SAMPLE_EVERY)
    }

    for (const { name, path } of walkers) ensure(featsIn(path).length === 0, `${name}, a walker, flew`)
    const highest = (group: typeof flyers) =>
      Math.max(...group.flatMap(({ path }) => path.map((sample) => sample.height))).toFixed(1)
    const deeds = flyers.map(({ name, path }) => `${name} ${featsIn(path).join(', ') || 'stayed low'}`)
    return [
      `in ${formatDuration(ticks)}, up to ${highest(flyers)} blocks over the ground: ${deeds.join('; ')}`,
      walkers.length > 0
        ? `control: ${walkers.length} walkers did none of that, and rose ${highest(walkers)} blocks at most`
        : skipped('no line lives on land'),
    ]
  },
}

async function summonFlock(tester: Tester, lines: readonly Line[]) {
  const summoned = []
  for (const line of lines) {
    const { id, tag } = await summon(tester, line, 1)
    summoned.push({ id, name: tag!.name, path: [] as Sample[] })
  }
  return summoned
}

function sampleOf(tester: Tester, id: number): Sample {
  const { position } = tester.entity(id)
  const groundUnder = (corner: { x: number; z: number }) => {
    for (let down = 0; down < LOOKS_DOWN; down++) {
      const block = tester.bot.blockAt(position.offset(corner.x, -down, corner.z))
      if (block?.name === 'water') return block.position.y + 1
      if (block?.shapes.length) return block.position.y + Math.max(...block.shapes.map((box) => box[4]))
    }
    return position.y - LOOKS_DOWN
  }
  const { x, y, z } = position
  return { x, y, z, height: Math.max(0, y - Math.max(...CORNERS.map(groundUnder))) }
}
