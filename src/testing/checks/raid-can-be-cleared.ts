import { floorSpec, rungsOf } from '../../content/raids/ladder'
import { SECOND } from '../../core/time'
import { type FloorMap, middleOf } from '../../world/dungeon/floor'
import { SIDES, contains } from '../../world/dungeon/tiles'
import { ensure, skipped } from '../findings'
import { idOf, listed } from '../harness/stacks'
import type { Finding } from '../types'
import type { GameCheck, GameScene } from './support/game-scene'
import { WalkingRaider } from './support/walking-raider'

type Vault = NonNullable<FloorMap['vault']>

/** The gate without its key, and the portal while its guard lives, are the controls. */
export const raidCanBeCleared: GameCheck = {
  name: 'raid_can_be_cleared',
  isLong: true,
  async run(scene) {
    const { raids } = scene.content
    const rungs = rungsOf(raids)
    const place = rungs.findIndex((rung) => floorSpec(raids, rung).vaultSize > 0 && raids.biomes[rung.biome]!.descent)
    const [rung, next] = [rungs[place], rungs[place + 1]]
    if (!rung || !next) return [skipped('no floor has both a vault and a way down to another')]

    const raider = new WalkingRaider(scene, await scene.join('survival'))
    await raider.empower()
    ensure(await raider.enter(rung), 'a floor was locked to an operator')
    const { floorName, floor } = raider
    const vault = floor.map.vault!
    const findings = [await expectKeyToOpen(scene, raider, vault), await expectPrize(raider, vault)]
    ensure(!(await raider.tryDescent()), `the descent portal of ${floorName} worked while its guard lived`)
    await raider.descendTo(next)
    return [
      `walked ${Math.round(raider.blocksWalked)} blocks of ${floorName}, with no teleport`,
      ...findings,
      `the portal was shut until its guard fell, then led to ${raider.floorName} with the loot unmarked`,
    ]
  },
}

async function expectKeyToOpen(scene: GameScene, raider: WalkingRaider, { box, gate }: Vault): Promise<Finding> {
  const { tester, floorName } = raider
  const doorstep = SIDES.map(([dx, dy]) => [gate[0] + dx, gate[1] + dy] as const).find((tile) => !contains(box, tile))!
  const tryGate = async () => {
    await raider.goTo(middleOf(doorstep))
    await scene.sprint(SECOND)
    const block = await tester.blockAt(middleOf(gate))
    return block.boundingBox === 'empty'
  }
  ensure(!(await tryGate()), `the vault of ${floorName} opened without its key`)
  await fetchKey(scene, raider)
  ensure(await tryGate(), `the vault of ${floorName} stayed shut for its key`)
  raider.takesGate = true
  return "the gate was shut without the Keykeeper's key, and opened with it"
}

async function fetchKey(scene: GameScene, raider: WalkingRaider): Promise<void> {
  const { tester, floor, floorName } = raider
  const { key_item } = scene.content.raids.runs
  await raider.beat(floor.enemies.find(({ role }) => role === 'keykeeper')!)
  // Time for it to land.
  await scene.sprint(SECOND)
  const key = Object.values(tester.bot.entities).find((entity) => {
    const stack = entity.getDroppedItem()
    return stack && idOf(stack) === key_item
  })
  // It may have fallen within reach.
  if (key) {
    await raider.goTo(key.position)
    await scene.sprint(1)
  }
  ensure(tester.count(key_item) === 1, `the Keykeeper of ${floorName} left no key to pick up`)
}

async function expectPrize(raider: WalkingRaider, { box }: Vault): Promise<Finding> {
  const { at, loot } = raider.floor.chests.find((chest) => contains(box, chest.at))!
  if (loot.length === 0) return skipped("the vault's chest rolled no loot")
  const prize = await raider.loot(at)
  ensure(prize.length > 0, `the vault's chest in ${raider.floorName} was empty`)
  raider.expectToHold(prize, 'found', "after emptying the vault's chest")
  return `took ${listed(prize)} from the vault`
}
