import { type Rung, rungsOf } from '../../content/raids/ladder'
import { SECOND } from '../../core/time'
import { ensure, skipped } from '../findings'
import { isFound, listed } from '../harness/stacks'
import type { GameCheck } from './support/game-scene'
import { Raider } from './support/raider'

const BROUGHT = 'compass'

/** The second floor, locked at first, is the control for its being open. So is what is kept, for what is lost. */
export const raidDeathKeepsLadder: GameCheck = {
  name: 'raid_death_keeps_ladder',
  async run(scene) {
    const { raids } = scene.content
    const [first, second] = rungsOf(raids) as [Rung, Rung?]
    if (!second || !raids.biomes[first.biome]!.descent) return [skipped('the first floor leads down to no other')]
    const tester = await scene.joinAsGuest()
    const hub = tester.seen.world
    const raider = new Raider(scene, tester)
    await scene.command(`cs give ${tester.name} ${BROUGHT}`, /Gave /)
    await raider.empower()

    ensure(!(await raider.enter(second)), 'the second floor was open to a new player')
    ensure(await raider.enter(first), 'the first floor was locked to a new player')
    await findSomething(raider)
    await raider.descendTo(second)
    const kept = listed(raider.belongings.filter((stack) => !isFound(stack)))
    await findSomething(raider)
    const finds = raider.belongings.filter(isFound)
    const lost = listed(finds)

    await scene.command(`kill ${tester.name}`, /Killed /)
    await scene.sprint(raids.runs.death_pause + SECOND)
    const expectAtHub = async (survivor: Raider, when: string) => {
      const { bot, seen } = survivor.tester
      ensure(seen.world === hub, `${when}, the player was in ${seen.world}, not at the hub`)
      await survivor.tester.until('the hub to appear', () => bot.health > 0)
      const held = listed(survivor.belongings)
      ensure(held === kept, `${when}, the player held ${held}, not ${kept}`)
      ensure(await survivor.enter(second), `${when}, the second floor was locked again`)
      await survivor.tester.command('/cs leave', /^You gave up/)
    }
    await expectAtHub(raider, 'after a death')
    await expectAtHub(new Raider(scene, await scene.relog(tester)), 'after a death and a relog')
    return [
      'the second floor was locked until a descent, and open after a death there and after a relog',
      finds.length > 0 ? `the death took ${lost}, and left ${kept}` : skipped('no chest rolled any loot to lose'),
    ]
  },
}

async function findSomething(raider: Raider): Promise<void> {
  const chest = raider.floor.chests.find(({ loot }) => loot.length > 0)
  if (!chest) return
  const finds = await raider.loot(chest.at)
  ensure(finds.length > 0, `a chest in ${raider.floorName} was empty`)
  raider.expectToHold(finds, 'found', 'after emptying a chest')
}
