import { goals } from 'mineflayer-pathfinder'
import type { Content } from '../../../content/content'
import type { Line } from '../../../content/creatures-schema'
import { distance } from '../../../core/geometry'
import { SECOND } from '../../../core/time'
import type { SeenEntity } from '../../harness/observations'
import { idOf } from '../../harness/stacks'
import type { Tester } from '../../harness/tester'
import type { Navigator } from './navigator'

const REACH = 3
/** Further up or down, a creature is likely to be in a cave. */
const MAX_CLIMB = 7
/** A fight takes about as long as this walk. */
const FIGHT_IN_BLOCKS = 15
const LONGEST_CHASE = 25 * SECOND
const LONGEST_THROW = 5 * SECOND

/** Picks wild creatures by their name tags, and fights or catches them. */
export class Hunter {
  /** Each gets one try, in case it is out of reach. */
  private readonly tried = new Set<SeenEntity>()

  constructor(
    private readonly tester: Tester,
    private readonly navigator: Navigator,
    private readonly content: Content,
  ) {}

  /** The walker in view that is worth most for the way to it. One that is worth 0 is left alone. */
  choose(lines: readonly Line[], worth: (line: Line, level: number) => number): SeenEntity | undefined {
    const { position } = this.navigator
    const rated = this.tester.seen.present.flatMap((entity) => {
      const { tag } = entity
      const at = this.tester.bot.entities[entity.id]?.position
      const line = lines.find(
        ({ forms, habitat }) => habitat === 'land' && forms.some(({ name }) => name === tag?.name),
      )
      if (!tag || tag.owner || !at || !line || this.tried.has(entity)) return []
      const rating = worth(line, tag.level) / (distance(at, position) + FIGHT_IN_BLOCKS)
      return rating > 0 && Math.abs(at.y - position.y) <= MAX_CLIMB ? { entity, rating } : []
    })
    const best = rated.sort((a, b) => b.rating - a.rating)[0]?.entity
    if (best) this.tried.add(best)
    return best
  }

  /** With the best weapon carried, until it falls, gets away or `isEnough`. */
  async fight(enemy: SeenEntity, isEnough = () => false): Promise<void> {
    const { bot } = this.tester
    const pause = SECOND / (await this.drawWeapon()).hits_per_second
    let readyAt = 0
    const strike = () => {
      const entity = bot.entities[enemy.id]
      if (!entity || this.navigator.ticks < readyAt || this.gapTo(enemy) > REACH) return
      readyAt = this.navigator.ticks + pause
      bot.attack(entity)
    }
    bot.on('physicsTick', strike)
    try {
      await this.chase(enemy, isEnough)
    } finally {
      bot.off('physicsTick', strike)
    }
  }

  /** Wounds it, and throws orbs until it is caught or gone. */
  async capture(prey: SeenEntity, orb: string): Promise<void> {
    const { tester } = this
    const { bot, seen } = tester
    await this.fight(prey, () => prey.label?.includes('❤') === true)
    while (prey.isPresent && tester.count(orb) > 0) {
      await tester.hold(orb)
      if (!(await this.chase(prey, () => this.gapTo(prey) <= REACH))) return
      const entity = bot.entities[prey.id]
      if (!entity) return
      const from = seen.messages.length
      await bot.lookAt(entity.position.offset(0, entity.height / 2, 0), true)
      await this.navigator.wait(1)
      bot.activateItem()
      const hasResult = () =>
        seen.messages.slice(from).some(({ text }) => /^You caught |^You missed|broke free/.test(text))
      if (!(await this.navigator.wait(LONGEST_THROW, hasResult))) return
    }
  }

  private async chase(enemy: SeenEntity, isEnough: () => boolean): Promise<boolean> {
    const entity = this.tester.bot.entities[enemy.id]
    const isOver = () => !enemy.isPresent || isEnough()
    return entity !== undefined && this.navigator.pursue(new goals.GoalFollow(entity, 1), LONGEST_CHASE, isOver)
  }

  private gapTo({ id }: SeenEntity): number {
    const entity = this.tester.bot.entities[id]
    return entity ? distance(entity.position, this.navigator.position) : Infinity
  }

  private async drawWeapon() {
    const { bot } = this.tester
    const weaponIn = (stack: NonNullable<typeof bot.heldItem>) => this.content.items.get(idOf(stack)).weapon
    const weapons = bot.inventory.items().filter(weaponIn)
    const [best] = weapons.sort((a, b) => weaponIn(b)!.damage - weaponIn(a)!.damage)
    if (!best) return this.content.rules.trainers.fist
    await bot.equip(best, 'hand')
    return weaponIn(best)!
  }
}
