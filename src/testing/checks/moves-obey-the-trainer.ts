import type { Move } from '../../content/move-schema'
import type { Point } from '../../core/geometry'
import { SECOND } from '../../core/time'
import { profileOf } from '../../game/creatures/profile'
import { ensure, skipped } from '../findings'
import type { SeenEntity } from '../harness/observations'
import type { Tester } from '../harness/tester'
import type { Finding } from '../types'
import { beat, summon } from './support/combat'
import { Commander } from './support/commander'
import type { GameCheck } from './support/game-scene'
import { lowlands, startZone } from './support/roles'

/** A starter of this level knows several attacks. */
const LEVEL = 25
/** In blocks: twice as far as a player can reach. */
const APART = 6
const PATIENCE = 4 * SECOND

/** The control is the same key with the bar down, which only changes the item in hand. */
export const movesObeyTheTrainer: GameCheck = {
  name: 'moves_obey_the_trainer',
  async run(scene) {
    const { content } = scene
    const line = content.lines.get(content.starters.lines[0]!)!
    const { moves } = profileOf(line, LEVEL, content)
    const attacks = moves.filter(({ power }) => power > 0).sort((a, b) => a.power - b.power)
    const placid = [...content.lines.values()].find(
      (each) => each.temperament === 'defensive' && each.habitat === 'land',
    )
    if (!placid || attacks.length === 0)
      return [skipped('the content has no attack, or no foe that waits to be attacked')]
    if (content.rules.orders.reach <= APART) return [skipped("orders are set to reach no further than a trainer's arm")]

    const tester = await scene.join('survival')
    const commander = new Commander(tester)
    if (!(await scene.visitFirst(tester, [...lowlands(content), startZone(content)])))
      return [skipped('the world has no mild zone')]
    for (const level of [LEVEL + 1, LEVEL]) await tester.command(`/cs creature @s ${line.id} ${level} plain`, /^Gave /)
    await scene.tickUntil(() => commander.creature?.tag?.level === LEVEL, 'the lead creature did not come out')
    const ground = tester.seen.teleports.at(-1)!
    const pickNewFoe = async () => {
      await tester.teleport(ground)
      const foe = await summon(tester, placid, 1)
      ensure(await commander.aimFrom(APART, foe), `a foe in view at ${APART} blocks was not outlined`)
      return foe
    }

    const control = await expectNoOrder(commander, await summon(tester, placid, 1), moves)
    await commander.pressF()
    // The weakest comes first, which a creature left alone would not choose.
    for (const move of attacks) await expectMove(commander, await pickNewFoe(), move)
    return [
      control,
      `${attacks.map(({ name }) => name).join(', ')} each hit a foe picked from ${APART} blocks, and showed a cooldown`,
      await expectCallBack(commander, await pickNewFoe(), moves),
      await expectSwap(commander, ground),
    ]
  },
}

async function expectNoOrder(commander: Commander, foe: SeenEntity, moves: readonly Move[]): Promise<Finding> {
  const { tester } = commander
  await tester.standOver(foe)
  await commander.press(2)
  ensure(!(await commander.awaitCall(moves, SECOND)), 'a key gave an order with the bar down')
  ensure(tester.bot.quickBarSlot === 1, 'with the bar down, a key did not change the item in hand')
  await clearAway(tester, foe)
  return 'with the bar down a key gave no order'
}

async function expectMove(commander: Commander, foe: SeenEntity, move: Move): Promise<void> {
  const [sweeps, tag] = [commander.sweeps.length, foe.label]
  await commander.choose(move.name)
  ensure(await commander.awaitCall([move], PATIENCE), `${move.name} was ordered, and not used`)
  await commander.tester.sprint(2 * SECOND)
  ensure(foe.label !== tag, `${move.name} did nothing to the foe that was picked`)
  ensure(commander.sweeps.length > sweeps, `no cooldown was shown for ${move.name}`)
  await clearAway(commander.tester, foe)
}

/** One that was left standing would keep the creature in its fight, or be in the way of the next. */
async function clearAway(tester: Tester, foe: SeenEntity): Promise<void> {
  await beat(tester, foe)
  await tester.sprint(2 * SECOND)
}

async function expectCallBack(commander: Commander, foe: SeenEntity, moves: readonly Move[]): Promise<Finding> {
  await commander.choose('Send in')
  await commander.choose('Call back')
  ensure(!(await commander.awaitCall(moves, PATIENCE)), 'it fought on after it was called back')
  await commander.aimFrom(APART, foe)
  await commander.choose('Send in')
  ensure(await commander.awaitCall(moves, PATIENCE), 'it did not fight when it was sent in again')
  return `called back, it used no move for ${PATIENCE / SECOND} s, and fought when sent in`
}

async function expectSwap(commander: Commander, ground: Point): Promise<Finding> {
  const { tester } = commander
  await tester.teleport(ground)
  await commander.choose('Swap')
  await commander.press(1)
  await tester.sprint(SECOND)
  ensure(commander.creature?.tag?.level === LEVEL + 1, 'the other creature was not swapped in')
  await commander.pressF()
  ensure(tester.bot.quickBarSlot === 1, 'the slot in hand was not given back with the hotbar')
  return 'two keys swapped it'
}
