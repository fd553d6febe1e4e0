import { isFound } from '../../../src/testing/harness/stacks'
import { chestBlockOf, middleOf } from '../../../src/world/dungeon/floor'
import { planFloor } from '../../../src/world/dungeon/plan-floor'
import { openChest, sumHeard } from './acts'
import { content, ITEMS } from './content'

const NEWS = /^You escaped from .*, and keep (?:(\d+) )?Lapis Lazuli\.$/
const FIRST_FLOOR = { biome: 0, floor: 1 }
const SHIFT_CLICK = 1
const TIDY_FROM_STACKS = 18

/** Raids again and again: it empties a chest, and carries the finds out through a portal. */
export class Looter {
  /** What it may have picked up on this floor, which a crash leaves it if it was saved. */
  private atStake = 0
  /** The finds that it held at a save. */
  private secured = 0

  constructor(
    readonly tester,
    private readonly before,
    private readonly random,
  ) {}

  heard() {
    return sumHeard(this.tester, NEWS)
  }

  get finds() {
    const stacks = this.tester.bot.inventory.items().filter((stack) => stack.name === ITEMS.raid && isFound(stack))
    return stacks.reduce((sum, { count }) => sum + count, 0)
  }

  async play() {
    for (;;) await this.escapeFrom(await this.loot())
  }

  /** Enters a floor, and returns it once the finds are in the inventory. */
  async loot() {
    const { tester, random } = this
    await this.tidy()
    const seed = random.int(0, 1_000_000)
    const floor = planFloor(content.raids, FIRST_FLOOR, seed)
    const teleports = tester.seen.teleports.length
    await tester.command(`/cs raid ${FIRST_FLOOR.biome} ${FIRST_FLOOR.floor} ${seed}`, /^You enter /)
    await tester.arrive(teleports)
    const { at, loot } = random.pick(floor.chests.filter(({ loot }) => loot.length > 0))
    const inReach = [...loot, ...floor.groundLoot.map(({ stack }) => stack)].filter(({ item }) => item === ITEMS.raid)
    this.atStake = inReach.reduce((sum, { count }) => sum + count, 0)
    await tester.teleport(middleOf(at))
    const chest = await openChest(tester, chestBlockOf(at))
    for (const { slot } of chest.containerItems()) await tester.bot.clickWindow(slot, 0, SHIFT_CLICK)
    await tester.closeMenu()
    return floor
  }

  /** Stays on a floor with its finds, once they are saved. */
  async lootAndSave() {
    await this.loot()
    await this.tester.command('/save-all', /^Saved/)
    this.secured = this.finds
    this.atStake = 0
  }

  rewardIn(after) {
    const { tester, before, atStake, secured } = this
    const saved = after.owned(tester.name, ITEMS.raid) - before.owned(tester.name, ITEMS.raid)
    return { reward: 'raid', saved, heard: this.heard() + secured, atStake }
  }

  /** Each haul takes a slot of its own, and with no slot left it could take nothing from a chest. */
  private async tidy() {
    const { bot } = this.tester
    const stacks = bot.inventory.items().filter(({ name }) => name === ITEMS.raid)
    if (stacks.length < TIDY_FROM_STACKS) return
    const [first, second] = stacks.sort((a, b) => a.count - b.count)
    for (const { slot } of [first, second]) await bot.clickWindow(slot, 0, 0)
    await this.tester.settle()
  }

  private async escapeFrom({ portals }) {
    const { tester } = this
    const teleports = tester.seen.teleports.length
    const { x, y, z } = middleOf(portals.find(({ kind }) => kind === 'exit').at)
    this.atStake = this.finds
    await tester.command(`/tp @s ${[x, y, z].map((number) => number.toFixed(1)).join(' ')}`, NEWS)
    this.atStake = 0
    await tester.until('the camp', () => tester.seen.world === 'minecraft:overworld')
    await tester.arrive(teleports + 1)
    await tester.settle()
  }
}
