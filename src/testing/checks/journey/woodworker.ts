import type { Bot } from 'mineflayer'
import { Vec3 } from 'vec3'
import { sumOf } from '../../../core/collections'
import { SECOND } from '../../../core/time'
import { registry } from '../../../minecraft/registry'
import { ensure } from '../../findings'
import type { Tester } from '../../harness/tester'
import type { Navigator } from './navigator'

type Block = NonNullable<ReturnType<Bot['blockAt']>>

const LOGS = registry.blocksArray.filter(({ name }) => /^(?!stripped).*_log$/.test(name))
const UP = new Vec3(0, 1, 0)
const SIGHT = 40
const SHORTEST_TRUNK = 3
/** The blocks that a table may stand on, from the bot's feet. */
const TABLE_SITES = [-2, 0, 2].flatMap((x) =>
  [-2, 0, 2].flatMap((z) => (x || z ? [-1, 0, -2].map((y) => new Vec3(x, y, z)) : [])),
)

const planksOf = (log: string) => log.replace('_log', '_planks')

/** Fells trees and makes things of them, with the library's own `dig`, `craft` and `placeBlock`. */
export class Woodworker {
  logsDug = 0
  private readonly tried = new Set<string>()

  constructor(
    private readonly tester: Tester,
    private readonly navigator: Navigator,
  ) {}

  /** Whether it has so many planks of one kind, or a log to saw. */
  hasWoodFor(planks: number): boolean {
    return LOGS.some(({ name }) => this.tester.count(name) > 0 || this.tester.count(planksOf(name)) >= planks)
  }

  /** Digs as much of the nearest trunk as can be reached, and gathers it. False if no tree is in sight. */
  async fellTree(): Promise<boolean> {
    const { bot } = this.tester
    const foot = bot
      .findBlocks({ matching: LOGS.map(({ id }) => id), maxDistance: SIGHT, count: 200 })
      .find((at) => !this.tried.has(at.toString()) && this.isFootOfTree(at))
    if (!foot) return false
    this.tried.add(foot.toString())
    if (!(await this.navigator.approach(foot, 1.5))) return true
    const carried = this.logsCarried
    let dug = 0
    for (let at = foot; this.isLog(at) && bot.canDigBlock(bot.blockAt(at)!); at = at.plus(UP)) {
      await this.navigator.wait(SECOND, () => bot.entity.onGround)
      await bot.dig(bot.blockAt(at)!, true)
      dug++
    }
    await this.navigator.wait(SECOND)
    if (this.logsCarried < carried + dug) await this.navigator.approach(foot, 0)
    await this.navigator.wait(SECOND, () => this.logsCarried >= carried + dug)
    this.logsDug += dug
    return true
  }

  /** Saws a log first, if it is short of planks. */
  async craft(item: string, table?: Block): Promise<void> {
    const { tester } = this
    const recipe = () => tester.bot.recipesFor(registry.itemsByName[item]!.id, null, 1, table ?? null)[0]
    if (!recipe() && this.log && !item.endsWith('_planks')) await this.craft(planksOf(this.log))
    ensure(recipe(), `it lacks what ${item} is made of`)
    const before = tester.count(item)
    await tester.bot.craft(recipe()!, 1, table)
    await tester.settle()
    ensure(tester.count(item) > before, `the ${item} that it crafted did not stay`)
  }

  /** Puts down the table that it carries. It may stand at the edge of ground on which nobody can build, so it tries each side. */
  async placeTable(): Promise<Block> {
    const { tester, navigator } = this
    const { bot } = tester
    const grounds = TABLE_SITES.flatMap((offset) => bot.blockAt(navigator.position.plus(offset)) ?? []).filter(
      (block) => block.boundingBox === 'block' && bot.blockAt(block.position.plus(UP))?.name === 'air',
    )
    await tester.hold('crafting_table')
    let table: Block | null = null
    for (const ground of grounds) {
      await bot.placeBlock(ground, UP).catch(() => undefined)
      await tester.settle()
      table = bot.blockAt(ground.position.plus(UP))
      if (table?.name === 'crafting_table') break
    }
    ensure(table?.name === 'crafting_table', `its table stayed in none of the ${grounds.length} places that it tried`)
    return table
  }

  private get log(): string | undefined {
    return LOGS.find(({ name }) => this.tester.count(name) > 0)?.name
  }

  private get logsCarried(): number {
    return sumOf(LOGS, ({ name }) => this.tester.count(name))
  }

  private isFootOfTree(at: Vec3): boolean {
    const trunk = Array.from({ length: SHORTEST_TRUNK }, (_, up) => at.offset(0, up, 0))
    const below = at.minus(UP)
    const isRooted = !this.isLog(below) && this.tester.bot.blockAt(below)?.boundingBox === 'block'
    return isRooted && trunk.every((part) => this.isLog(part))
  }

  private isLog(at: Vec3): boolean {
    const type = this.tester.bot.blockAt(at)?.type
    return LOGS.some(({ id }) => id === type)
  }
}
