import { difficultiesOf } from '../../content/waves/schedule'
import type { WaveStage } from '../../content/waves/waves-schema'
import { SECOND } from '../../core/time'
import { challengeName, challengeOf } from '../../game/waves/challenge'
import { rewardsOf } from '../../game/waves/rewards'
import { ensure, skipped } from '../findings'
import { Challenger, bossesOf } from './support/challenger'
import type { GameCheck, GameScene } from './support/game-scene'

const SPRINT = 30 * SECOND
/** For which the boss is left alone, to show that the stage waits for it. */
const STALL = 10 * SECOND

/**
 * Wins the first stage, and then the one that unlocks the first locked stage. That lock, which the first win leaves in
 * place, is the control. So is a boss left alive, for the win.
 */
export const stageCanBeWon: GameCheck = {
  name: 'stage_can_be_won',
  async run(scene) {
    const stages = [...scene.content.waves.stages.values()]
    const isWinnable = ({ available, endless, open }: WaveStage) => available && !endless && open.length > 0
    const first = stages.find(isWinnable)
    if (!first) return [skipped('no stage that has an end is open to a new player')]
    const key = stages.find((stage, index) => {
      const next = stages[index + 1]
      return isWinnable(stage) && next?.available && next.open.length === 0
    })
    const challenger = new Challenger(scene, await scene.joinAsGuest())
    const findings = first === key ? [] : [await win(scene, challenger, first)]
    if (!key) return [...findings, skipped('no open stage leads to a locked one')]

    const locked = stages[stages.indexOf(key) + 1]!
    const difficulty = difficultiesOf(locked)[0]!
    const name = challengeName(locked, difficulty)
    ensure(!(await challenger.enter(locked, difficulty)), `${name} was open before a win in ${key.name}`)
    findings.push(await win(scene, challenger, key))
    const returned = new Challenger(scene, await scene.relog(challenger.tester))
    ensure(await returned.enter(locked, difficulty), `${name} was still locked after a win in ${key.name}`)
    return [...findings, `${name} was locked until then, and open after a relog`]
  },
}

async function win(scene: GameScene, challenger: Challenger, stage: WaveStage): Promise<string> {
  const { tester } = challenger
  const difficulty = difficultiesOf(stage).find((each) => stage.open.includes(each))!
  const challenge = challengeOf(scene.content, stage, difficulty)
  const { name, schedule, rules } = challenge
  const [hub, from] = [tester.seen.world, tester.seen.messages.length]
  const rewards = rewardsOf(challenge).map(({ item, count }) => ({ item, owed: tester.count(item) + count }))
  const hasWon = () => challenger.hasHeard(`You won ${name}`, from)
  const runUntil = async (what: string, isDone: () => unknown) => {
    for (let ticks = 0; !isDone(); ticks += SPRINT) {
      ensure(ticks <= schedule.length + rules.boss_entrance + SPRINT, `${what} never came in ${name}`)
      await scene.sprint(SPRINT)
    }
  }

  ensure(await challenger.enter(stage, difficulty), `${name} was locked to a new player`)
  const bosses = bossesOf(schedule, 'boss').map((boss) => boss.name)
  for (const boss of bosses) {
    await runUntil(boss, () => challenger.findEnemy(boss))
    await scene.sprint(STALL)
    ensure(!hasWon(), `${name} was won while ${boss} lived`)
    await challenger.beat(challenger.findEnemy(boss)!)
  }
  await runUntil('the win', hasWon)
  await scene.sprint(rules.victory_pause + SECOND)
  await tester.until('the way home', () => tester.seen.world === hub)
  const unpaid = rewards.find(({ item, owed }) => tester.count(item) < owed)
  ensure(!unpaid, `the prize of ${name} lacked ${unpaid?.item ?? ''}`)
  return `won ${name}, and its prize, only once ${bosses.join(' and ')} had died`
}
