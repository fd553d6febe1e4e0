import type { Line } from '../../../content/creatures-schema'
import type { Zone } from '../../../content/zones-schema'
import { bearingOf, flatDistance, type Point } from '../../../core/geometry'
import { SECOND } from '../../../core/time'
import { MAX_HEALTH } from '../../../engine/entities/player'
import { COMPASS } from '../../../game/guide/directions'
import { registry } from '../../../minecraft/registry'
import { dealLines } from '../../../zones/dealing'
import { ensure } from '../../findings'
import { parseNameTag, type SeenEntity } from '../../harness/observations'
import { idOf } from '../../harness/stacks'
import type { Tester } from '../../harness/tester'
import type { GameScene } from '../support/game-scene'
import { Hunter } from './hunter'
import { Navigator } from './navigator'
import { Woodworker } from './woodworker'

export const TOOL = 'wooden_sword'

/** Of the food bar. Below it, a player stops healing. */
const FED = 18
/** It rests below this share of its own or its lead's health. */
const WEARY = 0.4
/** It gives no orders, so it takes this many creatures to a guardian, besides its starter. */
const RECRUITING = { catches: 3, maxHunts: 10 }
/** A fight with a guardian outlasts one chase, and each special breaks one off. */
const MAX_ROUNDS = 30
/** It looks for trees and creatures no further than this from where it came into a zone. */
const RANGE = 60
/** In degrees: the first bearing, and how each differs from the last. */
const WANDERING = { first: 180, turn: 100 }
/** That the next thing to craft takes: the table, and then the stick or the tool. */
const PLANKS = { table: 4, tool: 2 }

/** A player with nothing but a client. Each act is one try, which may come to nothing. */
export class Newcomer {
  readonly navigator: Navigator
  readonly woodworker: Woodworker
  meals = 0
  /** Skipped by a sprint, while it rested. */
  ticksRested = 0
  private readonly hunter: Hunter
  private readonly pools: Map<string, Line[]>
  private table: Awaited<ReturnType<Woodworker['placeTable']>> | undefined
  private home: Point
  private wanderings = 0
  private isPrepared = false

  constructor(
    private readonly scene: GameScene,
    readonly tester: Tester,
  ) {
    this.navigator = new Navigator(tester)
    this.woodworker = new Woodworker(tester, this.navigator)
    this.hunter = new Hunter(tester, this.navigator, scene.content)
    this.pools = dealLines(scene.content)
    this.home = this.navigator.position.clone()
  }

  /** As the sidebar shows it. */
  get lead() {
    const { sidebar } = this.tester.seen
    const at = sidebar.findIndex((row) => row.startsWith('❤'))
    const [health, most] = sidebar[at]?.match(/\d+/g)?.map(Number) ?? []
    const tag = parseNameTag(sidebar[at - 1] ?? '')
    return tag && { ...tag, healthShare: health! / most! }
  }

  get orb(): string | undefined {
    return this.carried.find((item) => this.scene.content.items.get(item).orb)
  }

  get canEat(): boolean {
    return this.tester.bot.food < FED && this.food !== undefined
  }

  get needsRest(): boolean {
    const hasFainted = this.heard(/ fainted!/).length > this.heard(/ has recovered/).length
    const { health, food } = this.tester.bot
    const wouldMend = health < WEARY * MAX_HEALTH && food >= FED
    return hasFainted || wouldMend || (this.lead?.healthShare ?? 1) < WEARY
  }

  heard(pattern: RegExp): string[] {
    return this.tester.seen.messages.map(({ text }) => text).filter((text) => pattern.test(text))
  }

  async pickStarter(): Promise<void> {
    const { tester } = this
    await tester.ask('/cs team')
    const menu = await tester.until('the starter menu', () => tester.bot.currentWindow)
    await tester.bot.clickWindow(menu.containerItems()[0]!.slot, 0, 0)
    await tester.until('the sidebar to show the starter', () => this.lead)
  }

  /** The next step from a tree to a tool. */
  async makeTool(): Promise<void> {
    const { tester, woodworker, table } = this
    if (!table && tester.count('crafting_table') > 0) {
      this.table = await woodworker.placeTable()
    } else if (!woodworker.hasWoodFor(table ? PLANKS.tool : PLANKS.table)) {
      if (!(await woodworker.fellTree())) await this.wander()
    } else if (table) {
      if (tester.count('stick') === 0) await woodworker.craft('stick')
      else if (await this.navigator.approach(table.position, 3)) await woodworker.craft(TOOL, table)
      else this.table = undefined
    } else {
      await woodworker.craft('crafting_table')
    }
  }

  async battle(zone: Zone): Promise<void> {
    const { deadly } = this.scene.content.rules.battle.danger_levels
    const tooStrong = (this.lead?.level ?? 0) + deadly
    const worth = ({ xp_yield }: Line, level: number) => (level < tooStrong ? xp_yield * level : 0)
    const enemy = this.hunter.choose(this.pools.get(zone.id)!, worth)
    await (enemy ? this.hunter.fight(enemy) : this.wander())
  }

  async catchOne(zone: Zone): Promise<void> {
    const reach = (this.lead?.level ?? 0) + this.scene.content.rules.catching.above_trainer.free_levels
    // A weak one would fall to the first blows.
    const worth = ({ catch_rate, stats }: Line, level: number) =>
      level <= reach ? catch_rate * stats.health * level : 0
    const prey = this.hunter.choose(this.pools.get(zone.id)!, worth)
    await (prey ? this.hunter.capture(prey, this.orb!) : this.wander())
  }

  async eat(): Promise<void> {
    const { tester } = this
    const food = this.food!
    const hunger = tester.bot.food
    await tester.hold(food)
    await tester.bot.consume()
    ensure(await this.navigator.wait(3 * SECOND, () => tester.bot.food > hunger), `eating ${food} did not feed it`)
    this.meals++
  }

  /** Only the waiting is sped up. */
  async rest(): Promise<void> {
    const { trainers, battle } = this.scene.content.rules
    const ticks = trainers.team_rest + battle.calm_after + SECOND
    await this.scene.sprint(ticks)
    await this.navigator.wait(SECOND / 2)
    this.ticksRested += ticks
  }

  /** Any player's way out of a pit. */
  async returnToCamp(): Promise<void> {
    await this.tester.ask('/cs leave')
    this.navigator.legsFailed = 0
  }

  /** Fills out its team, follows `/cs guide` towards the guardian, and fights it once it is in sight. */
  async challenge(zone: Zone, name: string): Promise<void> {
    if (!this.isPrepared) return this.prepare(zone)
    const guardian = () => this.tester.seen.present.find(({ tag }) => tag?.name === name)
    if (guardian()) await this.fightOut(guardian()!)
    else await this.followGuide(zone, 'Guardian: ', guardian)
  }

  async travelTo(zone: Zone): Promise<void> {
    await this.followGuide(zone, zone.name, () => this.isIn(zone))
    if (this.isIn(zone)) this.home = this.navigator.position.clone()
  }

  isIn({ name }: Zone): boolean {
    // The sidebar cuts a long name short.
    const { sidebarTitle } = this.tester.seen
    return sidebarTitle === name || (sidebarTitle.endsWith('…') && name.startsWith(sidebarTitle.slice(0, -1)))
  }

  /** Somewhere new, but never far from home. */
  async wander(): Promise<void> {
    const { position } = this.navigator
    const homeward = bearingOf(this.home.x - position.x, this.home.z - position.z)
    await this.navigator.head(
      flatDistance(position, this.home) > RANGE ? homeward : WANDERING.first + WANDERING.turn * this.wanderings++,
    )
  }

  private get carried(): string[] {
    return this.tester.bot.inventory.items().map(idOf)
  }

  private get food(): string | undefined {
    return this.carried.find((item) => item in registry.foodsByName)
  }

  private async prepare(zone: Zone): Promise<void> {
    const isShortHanded = () => this.heard(/^You caught /).length < RECRUITING.catches
    for (let hunts = 0; hunts < RECRUITING.maxHunts && this.orb && isShortHanded(); hunts++) await this.catchOne(zone)
    await this.rest()
    this.isPrepared = true
  }

  /** It must not stop for a meal or a rest in the middle. */
  private async fightOut(guardian: SeenEntity): Promise<void> {
    const { navigator, hunter } = this
    const { deaths } = navigator
    const { bot, seen } = this.tester
    const isWarned = () => seen.bossBarTitle.endsWith('Leave the circle')
    for (let round = 0; round < MAX_ROUNDS && guardian.isPresent && navigator.deaths === deaths; round++) {
      await hunter.fight(guardian, isWarned)
      const body = bot.entities[guardian.id]
      if (!body || !isWarned()) continue
      await navigator.runFrom(body.position, SECOND)
      await navigator.wait(5 * SECOND, () => !isWarned())
    }
    this.isPrepared = navigator.deaths === deaths
  }

  private async followGuide(zone: Zone, topic: string, isDone: () => unknown): Promise<void> {
    const line = (await this.tester.ask(`/cs guide ${zone.id}`)).find((text) => text.trim().startsWith(topic))
    ensure(line, `/cs guide says nothing of "${topic}"`)
    const [, direction] = /\d blocks ([a-z-]+)/.exec(line) ?? []
    await (direction ? this.navigator.head(45 * COMPASS.indexOf(direction), isDone) : this.wander())
  }
}
