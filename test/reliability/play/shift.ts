import { Tester } from '../../../src/testing/harness/tester'
import { gameTick } from './acts'
import { Builder } from './builder'
import { Fighter } from './fighter'
import { NAMES } from './homestead'
import { Looter } from './looter'
import { Traders } from './traders'

/** The least there is, since reading chunks is most of what a bot costs. */
const VIEW_DISTANCE = 2

/** All the bots, from one start of the server to its end. `before` is the saved world that it started from. */
export class Shift {
  readonly fighter
  readonly looter
  readonly builder
  readonly traders
  /** The latest game tick that has been heard of. */
  tick
  private readonly disconnected
  private readonly playing = []

  static async join(port, before, homestead, random) {
    const testers = await Promise.all(NAMES.map((name) => Tester.join(port, name, VIEW_DISTANCE)))
    await Promise.all(testers.map((tester) => tester.closeMenu()))
    return new Shift(testers, before, homestead, random)
  }

  private constructor(
    readonly testers,
    before,
    { chest, cells },
    random,
  ) {
    const [fighter, looter, builder, ...traders] = testers
    this.fighter = new Fighter(fighter, before)
    this.looter = new Looter(looter, before, random.fork('raids'))
    this.builder = new Builder(builder, before, cells)
    this.traders = new Traders(traders, before, chest, random.fork('trade'))
    this.tick = before.state.age
    this.disconnected = Promise.all(testers.map(({ bot }) => new Promise((resolve) => bot.once('end', resolve))))
  }

  /** Sets these to play, until the server goes. */
  begin(bots = [this.fighter, this.looter, this.builder, this.traders]) {
    this.playing.push(...bots.map((bot) => bot.play()))
    // `during` reports any failure that comes too soon.
    for (const play of this.playing) play.catch(() => undefined)
  }

  /** Fails at once if a bot does. */
  during(waiting) {
    return Promise.race([waiting, Promise.all(this.playing).then(() => waiting)])
  }

  async passTicks(ticks) {
    // One that asks the time for no other reason, since an answer does not say which question it is to.
    const clock = this.traders.taker
    const until = (await gameTick(clock)) + ticks
    do this.tick = await this.during(gameTick(clock))
    while (this.tick < until)
  }

  /** Building and trading wait for chunks, which a busy machine is slow to load. */
  async firstSteps() {
    const { builder, traders } = this
    const hasBegun = () => builder.steps.length > 0 && traders.steps.length > 0
    await this.during(builder.tester.until('the first steps of building and trade', hasBegun))
  }

  /** Once the server has gone: takes in the last that it sent. */
  async end() {
    await this.disconnected
    await Promise.allSettled(this.playing)
    const ticks = [...this.builder.steps, ...this.traders.steps].map(({ byTick }) => byTick).filter(Number.isFinite)
    this.tick = Math.max(this.tick, ...ticks)
  }

  rewardsIn(after) {
    return [...this.fighter.rewardsIn(after), this.looter.rewardIn(after)]
  }
}
