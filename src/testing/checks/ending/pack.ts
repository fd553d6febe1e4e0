import type { Bot } from 'mineflayer'
import type { Hazard } from '../../../content/hazard-schema'
import type { Item } from '../../../content/item-catalog'
import { ARMOR_SLOTS } from '../../../content/items-schema'
import type { Zone } from '../../../content/zones-schema'
import { SECOND } from '../../../core/time'
import { RecipeBook } from '../../../game/inventory/recipe-book'
import { registry } from '../../../minecraft/registry'
import { suppliesFor } from '../../../zones/progression'
import { ensure } from '../../findings'
import { idOf } from '../../harness/stacks'
import type { Tester } from '../../harness/tester'
import type { GameScene } from '../support/game-scene'
import { outfitFor } from '../support/roles'
/** It throws out what it has no use for, once it has fewer free slots than this. */
const SPARE_SLOTS = 12
const RESULT_SLOT = 0
const SHIFT_CLICK = 1
/** Of the food bar. Below it, a player stops healing. */
const FED = 18

/** What a bot carries: it makes its hazard gear, and wears and wields the best that it has. */
export class Pack {
  /** The ids of what it has made. */
  readonly crafted = new Set<string>()

  constructor(
    private readonly scene: GameScene,
    private readonly tester: Tester,
  ) {}

  /** The id of the one that holds best. */
  get bestOrb(): string | undefined {
    return this.items.filter(({ orb }) => orb).sort((a, b) => b.orb! - a.orb!)[0]?.id
  }

  /** It fails if it lacks the gear for the zone's hazard. */
  async dressFor({ name, hazard }: Zone): Promise<void> {
    const lacked = hazard?.gear.find((piece) => !this.items.some(({ id }) => id === piece))
    ensure(!lacked, `the guide sent it to ${name} without ${lacked}`)
    await this.dress(hazard)
  }

  /** A hazard's gear, and the best armour in any slot that this leaves free. */
  async dress(hazard: Hazard | undefined): Promise<void> {
    const outfit = hazard ? outfitFor(hazard, this.scene.content) : []
    for (const slot of ARMOR_SLOTS) {
      const [best] = this.items
        .filter(({ armor }) => armor?.slot === slot)
        .sort((a, b) => b.armor!.points - a.armor!.points)
      const wanted = outfit.find((piece) => piece.slot === slot) ?? best
      if (wanted && !this.worn.includes(wanted.id)) await this.tester.wear(wanted.id, slot)
    }
  }

  /** Returns how often it can strike in a second. */
  async drawWeapon(): Promise<number> {
    const rate = ({ weapon }: Item) => (weapon ? weapon.damage * weapon.hits_per_second : 0)
    const [best] = this.items.filter(rate).sort((a, b) => rate(b) - rate(a))
    if (best) await this.tester.hold(best.id)
    return (best?.weapon ?? this.scene.content.rules.trainers.fist).hits_per_second
  }

  async eat(): Promise<void> {
    const food = () => this.items.find(({ id }) => id in registry.foodsByName)
    for (let meals = 0; meals < FED && this.tester.bot.food < FED && food(); meals++) await this.consume(food()!.id)
  }

  /** If it has a potion of this effect. */
  async drinkFor(effect: string): Promise<void> {
    const potion = this.items.find(({ potion }) => potion?.effect === effect)
    if (potion) await this.consume(potion.id)
  }

  /** At a table within reach, by the recipe book. It makes all that it can of a part, and one of each piece. */
  async craft(gear: readonly string[], table: NonNullable<ReturnType<Bot['blockAt']>>): Promise<void> {
    const { tester } = this
    const { bot } = tester
    await bot.activateBlock(table)
    const { id: windowId } = await tester.until('the crafting table to open', () => bot.currentWindow)
    const lacked = gear.filter((piece) => !this.items.some(({ id }) => id === piece))
    for (const { result } of suppliesFor(lacked, this.scene.content).crafts) {
      const recipe = [...RecipeBook.of(this.scene.content).byId.values()].find(
        (each) => each.result.item === result.item,
      )!
      bot._client.write('craft_recipe_request', { windowId, recipe: recipe.id, makeAll: !gear.includes(result.item) })
      await tester.settle()
      if (!bot.currentWindow?.slots[RESULT_SLOT]) continue
      const click = {
        slot: RESULT_SLOT,
        mouseButton: 0,
        mode: SHIFT_CLICK,
        changedSlots: [],
        cursorItem: { itemCount: 0 },
      }
      bot._client.write('window_click', { windowId, stateId: -1, ...click })
      await tester.settle()
      this.crafted.add(result.item)
    }
    await tester.closeMenu()
  }

  /** Call it just before the room is needed, or it would pick them up again. */
  async makeRoom(): Promise<void> {
    const { bot } = this.tester
    if (bot.inventory.emptySlotCount() >= SPARE_SLOTS) return
    const { content } = this.scene
    const supplies = content.zones.map(({ hazard }) => suppliesFor(hazard?.gear ?? [], content))
    const needed = supplies.flatMap(({ materials, crafts }) => [...materials, ...crafts.map(({ result }) => result)])
    for (const stack of bot.inventory.items()) {
      const { id, armor, weapon, orb } = content.items.get(idOf(stack))
      if (!armor && !weapon && !orb && !(id in registry.foodsByName) && !needed.some(({ item }) => item === id))
        await bot.tossStack(stack)
    }
    await this.tester.ask('/cs mail')
  }

  private get worn(): string[] {
    return this.tester.bot.inventory.slots.slice(5, 9).flatMap((stack) => (stack ? idOf(stack) : []))
  }

  private get items(): Item[] {
    return [...this.tester.bot.inventory.items().map(idOf), ...this.worn].map((id) => this.scene.content.items.get(id))
  }

  private async consume(item: string): Promise<void> {
    await this.tester.use(item)
    await this.scene.sprint(2 * SECOND)
  }
}
