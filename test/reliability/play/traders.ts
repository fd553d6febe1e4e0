import { gameTick, openChest } from './acts'
import { ITEMS } from './content'

const [LEFT, RIGHT] = [0, 1]
const [CLICK, SHIFT_CLICK] = [0, 1]

/** The richer of two passes tokens to the other through a chest, one by one from a stack on the cursor. */
export class Traders {
  /** `progress` counts a token once as it goes in, and again as it comes out. */
  readonly steps = []
  private readonly giver
  readonly taker
  private progress = 0

  constructor(
    testers,
    private readonly before,
    private readonly chest,
    private readonly random,
  ) {
    ;[this.giver, this.taker] = testers.toSorted((a, b) => this.wealth(before, b) - this.wealth(before, a))
  }

  async play() {
    const { giver, taker, chest, random } = this
    const [giving, taking] = await Promise.all([giver, taker].map((tester) => openChest(tester, chest)))
    const countIn = (window) => window.slots[0]?.count ?? 0
    // A step is done when the other one sees it, since a bot acts out its own clicks at once.
    for (;;) {
      const waiting = countIn(taking)
      if (waiting > 0 && (waiting > 3 || random.chance(0.3))) {
        await taker.bot.clickWindow(0, LEFT, SHIFT_CLICK)
        await giver.until('the chest to be emptied', () => countIn(giving) === 0)
        await this.note(waiting)
      } else {
        if (!giving.selectedItem) await this.pickUpStack(giving)
        await giver.bot.clickWindow(0, RIGHT, CLICK)
        await taker.until('a token in the chest', () => countIn(taking) > waiting)
        await this.note(1)
      }
    }
  }

  progressIn(after) {
    const gainOf = (tester) => this.wealth(after, tester) - this.wealth(this.before, tester)
    return gainOf(this.taker) - gainOf(this.giver)
  }

  /** The mail may fill the gap, and then the stack on the cursor has no slot to go back to. */
  private async pickUpStack(window) {
    const { giver } = this
    await giver.bot.clickWindow(window.items().find(({ name }) => name === ITEMS.traded).slot, LEFT, CLICK)
    await giver.ask('/cs mail')
  }

  private async note(tokens) {
    const step = { progress: (this.progress += tokens), byTick: Infinity }
    this.steps.push(step)
    step.byTick = await gameTick(this.giver)
  }

  private wealth(saved, { name }) {
    return saved.owned(name, ITEMS.traded)
  }
}
