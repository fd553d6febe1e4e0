import { formatBlock } from '../../core/geometry'
import { SECOND } from '../../core/time'
import { ensure } from '../findings'
import type { Tester } from '../harness/tester'
import { beat, summon } from './support/combat'
import { describeTeam, joinFriends } from './support/friends'
import type { GameCheck } from './support/game-scene'
import { smallestLine } from './support/roles'

const LEVELS = { strong: 30, weak: 5, levelled: 50 }
const STEP = 5 * SECOND

/** A fight with a wild creature, which does change the team, is the control. */
export const duelCostsNothing: GameCheck = {
  name: 'duel_costs_nothing',
  async run(scene) {
    const { countdown, time_limit } = scene.content.rules.duels
    const [strong, weak] = await joinFriends(scene, [LEVELS.strong], [LEVELS.weak])
    await weak.give('diamond')
    const before = [await stateOf(strong), await stateOf(weak)]
    const expectNoCost = async (testers: Tester[], after: string) => {
      for (const [index, tester] of testers.entries()) {
        const now = await stateOf(tester)
        ensure(now === before[index], `${after}, "${before[index]!}" had become "${now}"`)
      }
    }

    await agree(strong, weak)
    const outcome = () => weak.seen.messages.find(({ text }) => / wins the duel: | is a draw/.test(text))?.text
    for (let ticks = 0; !outcome() && ticks <= countdown + time_limit; ticks += STEP) await scene.sprint(STEP)
    ensure(
      outcome()?.endsWith('has no creature left.'),
      `the duel did not end in a knockout: ${outcome() ?? 'it goes on'}`,
    )
    await expectNoCost([strong, weak], 'after a duel')

    await scene.sprint(scene.content.rules.battle.calm_after)
    await agree(strong, weak, LEVELS.levelled)
    await scene.sprint(countdown + SECOND)
    const levels = weak.seen.present.flatMap(({ tag }) => (tag?.owner ? tag.level : []))
    ensure(
      levels.join() === [LEVELS.levelled, LEVELS.levelled].join(),
      `a levelled duel was fought at Lv ${levels.join(' and ')}`,
    )
    const leaver = await scene.relog(strong)
    await leaver.closeMenu()
    await weak.waitForChat(new RegExp(`^${weak.name} wins the duel: ${strong.name} logged out`))
    await expectNoCost([leaver, weak], 'after a logout in a duel')

    await scene.sprint(SECOND)
    await beat(weak, await summon(weak, smallestLine(scene.content), LEVELS.weak))
    ensure(
      (await describeTeam(weak)).some((line) => !before[1]!.includes(line)),
      'a wild fight left the team as it was too',
    )

    return [
      `a duel to a knockout, and one at Lv ${LEVELS.levelled} that a logout lost, left both teams, and their trainers' health, items and places, as they were`,
      'a fight with a wild creature did change the team',
    ]
  },
}

async function agree(challenger: Tester, rival: Tester, level?: number): Promise<void> {
  await challenger.command(`/cs duel ${rival.name} ${level ?? ''}`.trim(), /^You invited /)
  await rival.command('/cs duel accept', /^A duel: /)
}

async function stateOf(tester: Tester): Promise<string> {
  const team = await describeTeam(tester)
  const { health, inventory, entity } = tester.bot
  const items = inventory.items().map(({ name, count }) => `${count} ${name}`)
  return [...team, `${health} health`, ...items, `at ${formatBlock(entity.position)}`].join('; ')
}
