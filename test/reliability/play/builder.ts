import { offset } from '../../../src/core/geometry'
import { clickTopOf, gameTick, strike } from './acts'
import { ITEMS } from './content'

/** The eight blocks round a place, from all of which a drop is picked up. */
export const ringAround = (at) =>
  [-1, 0, 1].flatMap((x) => [-1, 0, 1].flatMap((z) => (x === 0 && z === 0 ? [] : offset(at, x, 0, z))))

/**
 * Places and digs the blocks round it. They count its steps in a Gray code, which changes one block at a time, so a
 * saved world shows how many steps it has kept.
 */
export class Builder {
  readonly steps = []
  private readonly patterns
  private readonly start

  constructor(
    readonly tester,
    before,
    private readonly cells,
  ) {
    this.patterns = 2 ** cells.length
    this.start = countShownBy(before.placed(ITEMS.built))
  }

  /** It rests before a pattern could come again. */
  async play() {
    const { tester, cells, patterns, start, steps } = this
    for (let progress = 1; progress < patterns; progress++) {
      const [from, to] = [progress - 1, progress].map((done) => grayCode((start + done) % patterns))
      const cell = cells[Math.log2(from ^ to)]
      const isPlacing = to > from
      if (tester.bot.heldItem?.name !== ITEMS.built) await tester.hold(ITEMS.built)
      const { position } = await tester.blockAt(cell)
      // Nobody can build until the chunks all round are loaded, so the first steps may have to be tried again.
      while ((tester.bot.blockAt(position).name === ITEMS.built) !== isPlacing) {
        if (isPlacing) clickTopOf(tester, offset(cell, 0, -1, 0))
        else strike(tester, cell)
        await tester.settle()
      }
      const step = { progress, byTick: Infinity }
      steps.push(step)
      step.byTick = await gameTick(tester)
    }
  }

  progressIn(after) {
    return (countShownBy(after.placed(ITEMS.built)) - this.start + this.patterns) % this.patterns
  }
}

const grayCode = (count) => count ^ (count >> 1)

const countShownBy = (bits) => bits.reduceRight((count, bit) => (count << 1) | ((count & 1) ^ Number(bit)), 0)
