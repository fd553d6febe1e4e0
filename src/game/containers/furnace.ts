import type { ItemCatalog } from '../../content/item-catalog'
import type { Point } from '../../core/geometry'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { isSameItem, type Stack, withCount } from '../../engine/items/inventory'
import { carriedSlots, type Window } from '../../engine/items/window'
import { setProperties } from '../../engine/world/set-block'
import { leftoverOf } from '../../minecraft/recipes'
import { burningTicks, cookingTicks, COOLING, type FurnaceKind, smeltedFrom } from '../../minecraft/smelting'
import { Cooker } from './cooker'
import type { SavedContainer } from './saved-container'

const INPUT = 0
const FUEL = 1
const OUTPUT = 2
const TITLES = { furnace: 'Furnace', smoker: 'Smoker', blast_furnace: 'Blast Furnace' }

export class Furnace extends Cooker {
  /** All in ticks. */
  constructor(
    block: Point,
    readonly kind: FurnaceKind,
    private readonly fire = { burnLeft: 0, burnTotal: 0, cooked: 0 },
  ) {
    super(block, OUTPUT + 1)
  }

  get isLit(): boolean {
    return this.fire.burnLeft > 0
  }

  override get saved(): SavedContainer {
    return { ...super.saved, furnace: { kind: this.kind, ...this.fire } }
  }

  belongsIn(block: string): boolean {
    return block === this.kind
  }

  work(game: Game, ticks: number): boolean {
    const { items } = game.content
    const wasLit = this.isLit
    let isBusy = true
    for (let left = ticks; left > 0 && isBusy; left--) {
      if (left > 1) left -= this.burnQuietly(items, left - 1)
      isBusy = this.tick(items)
    }
    if (this.isLit !== wasLit) setProperties(game, game.island, this.block, { lit: this.isLit }, { action: 'smelt' })
    return isBusy
  }

  /** Returns whether anything changed. If not, nothing will until a slot does. */
  tick(items: ItemCatalog): boolean {
    const { fire, slots, kind } = this
    const wasWarm = this.isLit || fire.cooked > 0
    const output = this.nextOutput(items)
    if (this.isLit) fire.burnLeft--
    if (output && !this.isLit) this.light()
    if (!this.isLit) fire.cooked = Math.max(0, fire.cooked - COOLING)
    else if (!output) fire.cooked = 0
    else if (++fire.cooked >= cookingTicks(kind)) {
      fire.cooked = 0
      slots[INPUT] = withCount(slots[INPUT]!, slots[INPUT]!.count - 1)
      slots[OUTPUT] = output
    }
    return wasWarm || this.isLit
  }

  override slotsFor({ item }: Stack): number[] {
    const input = smeltedFrom(item, this.kind) === undefined ? [] : [INPUT]
    return [...input, ...(burningTicks(item, this.kind) > 0 ? [FUEL] : []), OUTPUT]
  }

  windowFor(game: Game, player: Player): Window {
    const { block, kind, fire } = this
    const smelts = ({ item }: Stack) => smeltedFrom(item, kind) !== undefined
    const burns = ({ item }: Stack) => burningTicks(item, kind) > 0
    const fuelLimit = (stack: Stack) => (burns(stack) ? Infinity : Number(stack.item === 'bucket'))
    const slots = [
      Object.assign(this.slotAt(game, player, INPUT, 'furnace'), { wants: smelts }),
      Object.assign(this.slotAt(game, player, FUEL, 'furnace', fuelLimit), { wants: burns }),
      this.slotAt(game, player, OUTPUT, 'result', () => 0),
      ...carriedSlots(player.inventory),
    ]
    const gauges = () => [
      { value: fire.burnLeft, full: fire.burnTotal },
      { value: fire.cooked, full: cookingTicks(kind) },
    ]
    return { layout: kind, title: TITLES[kind], block, containers: [block], slots, gauges }
  }

  protected override put(index: number, stack: Stack | undefined): void {
    if (index === INPUT && !isSameItem(stack, this.slots[INPUT])) this.fire.cooked = 0
    super.put(index, stack)
  }

  /** Passes over the ticks in which neither the fuel nor an item comes to an end. Returns how many there were. */
  private burnQuietly(items: ItemCatalog, most: number): number {
    const { fire } = this
    const isCooking = this.nextOutput(items) !== undefined
    const ticks = Math.min(most, fire.burnLeft - 1, isCooking ? cookingTicks(this.kind) - fire.cooked - 1 : most)
    if (ticks <= 0) return 0
    fire.burnLeft -= ticks
    fire.cooked = isCooking ? fire.cooked + ticks : 0
    return ticks
  }

  /** What the output slot will hold once one more item is done. Undefined if none can be. */
  private nextOutput(items: ItemCatalog): Stack | undefined {
    const [input, , output] = this.slots
    const item = input && smeltedFrom(input.item, this.kind)
    if (item === undefined) return undefined
    const next = { ...input, item, count: (output?.count ?? 0) + 1 }
    return (!output || isSameItem(output, next)) && next.count <= items.get(item).stackSize ? next : undefined
  }

  private light(): void {
    const fuel = this.slots[FUEL]
    const ticks = fuel ? burningTicks(fuel.item, this.kind) : 0
    if (!fuel || ticks === 0) return
    this.fire.burnLeft = this.fire.burnTotal = ticks
    const item = leftoverOf(fuel.item)
    this.slots[FUEL] = item === undefined ? withCount(fuel, fuel.count - 1) : { ...fuel, item }
  }
}
