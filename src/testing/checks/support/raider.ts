import type { Rung } from '../../../content/raids/ladder'
import { type Point, flatDistance } from '../../../core/geometry'
import { SECOND } from '../../../core/time'
import { type EnemyPlacement, type Floor, type Tile, chestBlockOf, middleOf } from '../../../world/dungeon/floor'
import { planFloor } from '../../../world/dungeon/plan-floor'
import { ensure } from '../../findings'
import type { SeenEntity } from '../../harness/observations'
import { type Stack, copyOf, idOf, isFound, listed, tally } from '../../harness/stacks'
import type { Tester } from '../../harness/tester'
import type { GameScene } from './game-scene'

const WELCOME = /^You enter (.+) \(seed (\d+)\)$/
const MAX_BLOWS = 20
/** A blow this soon after the last one counts. */
const BETWEEN_BLOWS = SECOND / 2

/** A player in a raid, who need not be an operator. It gets about by teleport. */
export class Raider {
  /** The plan of the floor that it last came to, which serves as its map. */
  floor!: Floor
  floorName = ''
  private messagesRead = 0

  constructor(
    protected readonly scene: GameScene,
    readonly tester: Tester,
  ) {}

  /** All that it carries, but for the floor's map. */
  get belongings(): Stack[] {
    const { map_item } = this.scene.content.raids.runs
    return this.tester.bot.inventory.slots
      .filter((stack) => stack !== null)
      .filter((stack) => idOf(stack) !== map_item)
      .map(copyOf)
  }

  /** Asks for a floor, and goes there with its party. Returns false if the floor is locked. */
  async enter(rung: Rung, seed?: number): Promise<boolean> {
    const { bot, seen } = this.tester
    const from = seen.messages.length
    bot.chat(`/cs raid ${rung.biome} ${rung.floor} ${seed ?? ''}`.trim())
    await this.tester.settle()
    if (seen.messages.slice(from).some(({ text }) => text.includes(' is locked'))) return false
    await this.arriveOn(rung)
    return true
  }

  async arriveOn(rung: Rung): Promise<void> {
    const { scene, tester } = this
    const { raids } = scene.content
    const name = `${raids.biomes[rung.biome]!.name} ${rung.floor}`
    const welcome = () =>
      tester.seen.messages
        .slice(this.messagesRead)
        .map(({ text }) => WELCOME.exec(text))
        .find(Boolean)
    await scene.tickUntil(welcome, `${tester.name} never came to ${name}`)
    const [, entered, seed] = welcome()!
    ensure(entered === name, `${tester.name} came to ${entered!}, not ${name}`)
    this.messagesRead = tester.seen.messages.length
    this.floor = planFloor(raids, rung, Number(seed))
    this.floorName = `${name} (seed ${seed!})`
    const { bot } = tester
    await tester.until(
      `the start of ${this.floorName}`,
      () => flatDistance(bot.entity.position, middleOf(this.floor.start)) < 1 && bot.blockAt(bot.entity.position),
    )
  }

  /** Nothing harms it, and little survives its blow. */
  async empower(): Promise<void> {
    for (const effect of ['resistance', 'strength']) {
      await this.scene.command(`effect give ${this.tester.name} ${effect} infinite 255`, /Applied /)
    }
  }

  async goTo({ x, y, z }: Point): Promise<void> {
    const { scene, tester } = this
    const before = tester.seen.teleports.length
    await scene.command(`tp ${tester.name} ${[x, y, z].map((number) => number.toFixed(3)).join(' ')}`, /Teleported/)
    await tester.arrive(before)
  }

  /** Goes to an enemy's post, and after it from there. */
  async beat({ at, name }: EnemyPlacement): Promise<void> {
    const { tester } = this
    await this.goTo(middleOf(at))
    const enemy = await tester.until(`a sight of ${name} in ${this.floorName}`, () =>
      tester.seen.present.find(({ label }) => label?.includes(name)),
    )
    await this.strikeDown(enemy, `${name} in ${this.floorName}`)
  }

  /** Follows an enemy and hits it until it falls. No tick runs after the last blow. */
  async strikeDown(enemy: SeenEntity, name: string): Promise<void> {
    const { scene, tester } = this
    for (let blows = 0; enemy.isPresent; blows++) {
      ensure(blows < MAX_BLOWS, `${name} still stands after ${blows} blows`)
      if (blows > 0) await scene.sprint(BETWEEN_BLOWS)
      await this.goTo(tester.entity(enemy.id).position.clone())
      await tester.attack(enemy)
    }
  }

  /** Shift-clicks everything out of a chest, and returns what was in it. */
  async loot(chest: Tile): Promise<Stack[]> {
    const { tester } = this
    const { bot } = tester
    await this.goTo(middleOf(chest))
    const window = await bot.openContainer(await tester.blockAt(chestBlockOf(chest)))
    const stacks = window.containerItems()
    const contents = stacks.map(copyOf)
    for (const { slot } of stacks) await bot.clickWindow(slot, 0, 1)
    await tester.closeMenu()
    return contents
  }

  /** Stands in the descent portal for twice as long as it should take. Returns whether that cleared the floor. */
  async tryDescent(): Promise<boolean> {
    const { scene, tester } = this
    const from = tester.seen.messages.length
    await this.goTo(middleOf(this.floor.portals.find(({ kind }) => kind === 'descent')!.at))
    await scene.sprint(2 * scene.content.raids.runs.portal_time + 2)
    return tester.seen.messages.slice(from).some(({ text }) => text.startsWith('You cleared'))
  }

  /** Beats the guard, and takes the portal. All that it carried must come along, as its own. */
  async descendTo(next: Rung): Promise<void> {
    const { floor, floorName } = this
    await this.beat(floor.enemies.find(({ role }) => role === 'descent_guard' || role === 'boss')!)
    const carried = this.belongings
    ensure(await this.tryDescent(), `the descent portal of ${floorName} stayed shut after its guard fell`)
    await this.arriveOn(next)
    this.expectToHold(carried, 'own', `after descending from ${floorName}`)
  }

  /** At least these. It may have picked up more on the way. */
  expectToHold(stacks: readonly Stack[], as: 'own' | 'found', when: string): void {
    const held = this.belongings.filter((stack) => isFound(stack) === (as === 'found'))
    const counts = tally(held)
    ensure(
      [...tally(stacks)].every(([item, count]) => (counts.get(item) ?? 0) >= count),
      `${when}, ${this.tester.name} held ${listed(held)} as ${as}, not ${listed(stacks)}`,
    )
  }
}
