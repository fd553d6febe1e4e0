import type { Content } from '../../content/content'
import type { Line } from '../../content/creatures-schema'
import { TOP_LEVEL } from '../../content/fields'
import type { Zone } from '../../content/zones-schema'
import { SECOND } from '../../core/time'
import { ensure, skipped } from '../findings'
import type { Tester } from '../harness/tester'
import type { Finding } from '../types'
import { beat, summon } from './support/combat'
import type { GameCheck, GameScene } from './support/game-scene'
import { findItem, smallestLine, startZone } from './support/roles'

/** High, so that rounding hides little. */
const ENEMY_LEVEL = 50
const LEVELS_ABOVE_BAND = [0, 10, 20]

/** The full gain at the top of the band is the control for the cut gains above it. */
export const levelPressureCutsXp: GameCheck = {
  name: 'level_pressure_cuts_xp',
  async run(scene) {
    const { content } = scene
    const zone = startZone(content)
    const line = smallestLine(content)
    const full = ((line.xp_yield * ENEMY_LEVEL) / 5) * content.rules.growth.xp_rate
    const xpAt = (level: number) => Math.max(1, full * shareAt(level, zone, content))
    const levels = levelsToTry(zone, content)
    const highest = levels.at(-1)!
    if (xpAt(zone.levels[1]) - xpAt(highest) <= 1) return [skipped(`level_pressure cuts no XP in ${zone.name}`)]

    const tester = await scene.join('creative')
    const gains = []
    for (const level of levels) {
      if (!(await scene.visit(tester, zone))) return [skipped(`the world has no ${zone.name}`)]
      const { xp, remark } = await winWith(tester, line, level)
      const share = shareAt(level, zone, content)
      const expected = `${Math.round(share * 100)}% of ${Math.round(full)}`
      ensure(Math.abs(xp - xpAt(level)) < 0.51, `Lv ${level} gained ${xp} XP in ${zone.name}, not ${expected}`)
      ensure(/pressure/.test(remark) === share < 1, `the message for ${expected} XP is wrong about level pressure`)
      gains.push(`Lv ${level} gained ${xp} XP (${Math.round(share * 100)}%)`)
    }
    return [
      `for the same enemy in ${zone.name}, ${gains.join(', ')}`,
      await expectWholeCandy(scene, tester, line, highest),
    ]
  },
}

function shareAt(level: number, zone: Zone, { level_pressure: pressure }: Content): number {
  const levelsOver = level - zone.levels[1] - pressure.free_levels
  return levelsOver <= 0 ? 1 : Math.max(pressure.floor, 1 - pressure.cut_per_level * levelsOver)
}

/** Rising. The last is under pressure, if any level that can still gain is. */
function levelsToTry(zone: Zone, content: Content): number[] {
  const levels = LEVELS_ABOVE_BAND.map((above) => zone.levels[1] + above)
  if (shareAt(levels.at(-1)!, zone, content) === 1) levels.push(TOP_LEVEL)
  return [...new Set(levels.map((level) => Math.min(level, TOP_LEVEL - 1)))]
}

async function winWith(tester: Tester, line: Line, level: number) {
  const { seen } = tester
  await tester.command(`/cs creature @s ${line.id} ${level}`, /^Gave /)
  await tester.sprint(SECOND)
  const isLead = seen.present.some(({ tag }) => tag?.owner === tester.name && tag.level === level)
  ensure(isLead, `the Lv ${level} lead creature did not come out`)

  const enemy = await summon(tester, line, ENEMY_LEVEL)
  return gainFrom(tester, `beating an enemy at Lv ${level}`, () => beat(tester, enemy))
}

async function expectWholeCandy(scene: GameScene, tester: Tester, line: Line, level: number): Promise<Finding> {
  const candy = findItem(scene.content, ({ xp }) => xp)
  if (!candy) return skipped('no item gives XP')
  await tester.command(`/cs creature @s ${line.id} ${level}`, /^Gave /)
  await tester.give(candy.id)
  const { xp } = await gainFrom(tester, candy.name, () => tester.use(candy.id))
  ensure(xp === candy.xp, `${candy.name} gave Lv ${level} ${xp} XP, not ${candy.xp!}`)
  return `${candy.name} gave Lv ${level} all its ${xp} XP`
}

/** What the game says that a fresh lead gained. The experience bar must agree, unless the lead grew. */
async function gainFrom({ seen, bot }: Tester, cause: string, act: () => Promise<void>) {
  const [before, level] = [seen.messages.length, bot.experience.level]
  await act()
  const [, told, remark = ''] =
    seen.messages
      .slice(before)
      .map(({ text }) => / gained (\d+) XP(.*)/.exec(text))
      .find(Boolean) ?? []
  ensure(told, `no XP came from ${cause}`)
  const { points } = bot.experience
  ensure(
    bot.experience.level > level || points === Number(told),
    `${cause} was said to give ${told} XP, but gave ${points}`,
  )
  return { xp: Number(told), remark }
}
