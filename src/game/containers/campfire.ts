import { offset, type Point } from '../../core/geometry'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { spillFromBlock } from '../../engine/items/ground-item'
import type { Stack } from '../../engine/items/inventory'
import { blockEntitiesIn } from '../../engine/world/block-entities'
import { propertiesOf } from '../../minecraft/block-states'
import { CAMPFIRE_FOODS, CAMPFIRE_TICKS, COOLING, isCampfire } from '../../minecraft/smelting'
import { Cooker } from './cooker'
import type { SavedContainer } from './saved-container'

const PLACES = 4

/** It has no window. Food is laid on it by hand, and jumps off when it is done. */
export class Campfire extends Cooker {
  override readonly mostPerSlot = 1

  /** `cooked` is in ticks, for each slot. */
  constructor(
    block: Point,
    private readonly cooked = new Array<number>(PLACES).fill(0),
  ) {
    super(block, PLACES)
  }

  override get saved(): SavedContainer {
    return { ...super.saved, campfire: { cooked: [...this.cooked] } }
  }

  belongsIn(block: string): boolean {
    return isCampfire(block)
  }

  override slotsFor({ item }: Stack): number[] {
    return CAMPFIRE_FOODS.has(item) ? [...this.slots.keys()] : []
  }

  /** Returns whether there was room. */
  lay(game: Game, player: Player, item: string): boolean {
    const free = this.slots.indexOf(undefined)
    if (free < 0) return false
    this.cooked[free] = 0
    this.change(game, player, free, { item, count: 1 })
    return true
  }

  work(game: Game, ticks: number): boolean {
    const { block, cooked, slots } = this
    const gain = propertiesOf(game.island.blockHolding(block)).lit === 'true' ? ticks : -COOLING * ticks
    for (const [index, food] of slots.entries()) {
      const progress = food ? Math.max(0, (cooked[index] ?? 0) + gain) : 0
      cooked[index] = progress < CAMPFIRE_TICKS ? progress : 0
      if (!food || progress < CAMPFIRE_TICKS) continue
      slots[index] = undefined
      const done = { ...food, item: CAMPFIRE_FOODS.get(food.item) ?? food.item }
      spillFromBlock(game, game.island, offset(block, 0, 0.25, 0), [done])
    }
    this.show(game)
    return cooked.some((progress) => progress > 0)
  }

  private show({ island }: Game): void {
    const items = this.slots.map((food) => food?.item)
    const shown = blockEntitiesIn(island).at(this.block)?.data
    const isShown = shown?.kind === 'campfire' ? shown.items.join() === items.join() : this.isEmpty
    if (!isShown) blockEntitiesIn(island).show(this.block, { kind: 'campfire', items })
  }
}
