import { Vec3 } from 'vec3'
import type { Line } from '../../../content/creatures-schema'
import type { Zone } from '../../../content/zones-schema'
import { distance, offset, type Point, standingIn } from '../../../core/geometry'
import { SECOND } from '../../../core/time'
import { MAX_HEALTH } from '../../../engine/entities/player'
import { effectiveness } from '../../../game/creatures/battle-rules'
import { TEAM_SIZE } from '../../../game/creatures/team'
import { registry } from '../../../minecraft/registry'
import { dealLines } from '../../../zones/dealing'
import { ensure } from '../../findings'
import type { SeenEntity } from '../../harness/observations'
import type { Tester } from '../../harness/tester'
import { Commander } from '../support/commander'
import type { GameScene } from '../support/game-scene'
import { BossFight, type Foe } from './boss-fight'
import { Pack } from './pack'
import { Signs } from './signs'
/** A trainer who commands well wins most fights, so this many losses in a row are a fault. */
const MAX_TRIES = 12
const HUNT = { mostRounds: 150, mostBlows: 6, wait: 30 * SECOND }
/** In blocks: the ground that must have come before a fight starts. */
const FIELD = 20

/**
 * A player who is no operator, and is given no item. The console spares it its walks and its training: it is carried
 * about, and handed a team of the lines of the zones that it has reached, at the level that the guide asks for.
 */
export class Pilgrim {
  readonly pack: Pack
  readonly losses: string[] = []
  wildsBeaten = 0
  ticksFought = 0
  private readonly commander: Commander
  private readonly signs: Signs
  private readonly camp: Point
  private readonly reached = new Set<Zone>()

  constructor(
    private readonly scene: GameScene,
    readonly tester: Tester,
  ) {
    this.pack = new Pack(scene, tester)
    this.commander = new Commander(tester)
    this.signs = new Signs(tester, scene.content)
    this.camp = tester.bot.entity.position.clone()
  }

  async pickStarter(): Promise<void> {
    const { tester } = this
    await tester.ask('/cs team')
    const menu = await tester.until('the starter menu', () => tester.bot.currentWindow)
    await tester.bot.clickWindow(menu.containerItems()[0]!.slot, 0, 0)
    await tester.settle()
  }

  /** It fails if the guide has sent it into a hazard without the gear. */
  async travelTo(zone: Zone): Promise<void> {
    const { scene, tester } = this
    await this.dressFor(zone)
    // Only an operator can ask where a zone's typical ground is.
    await scene.command(`op ${tester.name}`, /a server operator/)
    ensure(await scene.visit(tester, zone), `the guide sent it to ${zone.name}, which the world lacks`)
    await scene.command(`deop ${tester.name}`, /operator/)
    this.reached.add(zone)
    await scene.sprint(scene.content.rules.trainers.zone_settles_after + SECOND)
  }

  /** With the walkers that promise most against this line. */
  async raiseTeam(level: number, zone: Zone, rival: Line | undefined): Promise<void> {
    const { content } = this.scene
    const pools = dealLines(content)
    const edge = (of: Line, on: Line) => Math.max(...of.types.map((type) => effectiveness(type, on, content)))
    const promise = (line: Line) =>
      line.stats.health * line.stats.attack * line.stats.defense * (rival ? edge(line, rival) / edge(rival, line) : 1)
    const team = [...this.reached.add(zone)]
      .flatMap(({ id }) => pools.get(id)!)
      .filter(({ habitat }) => habitat === 'land')
      .sort((a, b) => promise(a) - promise(b))
      .slice(-TEAM_SIZE)
    await this.scene.commands(
      team.map(({ id }) => `cs creature ${this.tester.name} ${id} ${level}`),
      /Gave /,
    )
  }

  async beatGuardian(zone: Zone, foe: Foe): Promise<void> {
    await this.tryUntilWon(foe, async () => {
      await this.dressFor(zone)
      if (foe.line.habitat === 'water') await this.pack.drinkFor('water_breathing')
      await this.carryTo(foe.spot)
    })
  }

  /** `command` is the one that the guide gave. */
  async winFinale(foe: Foe, command: string): Promise<void> {
    const { scene, tester } = this
    const island = tester.seen.world
    await this.tryUntilWon(foe, async () => {
      await this.pack.dress(undefined)
      await tester.ask(command)
      await scene.tickUntil(() => tester.seen.world !== island && this.seesAround(foe.spot), `${command} led nowhere`)
      await tester.settle()
    })
  }

  /** Beats wild creatures there until it has this many more of an item. */
  async gather(zone: Zone, item: string, count: number): Promise<void> {
    const { scene, tester } = this
    const wanted = tester.count(item) + count
    const tried = new Set<SeenEntity>()
    const names = dealLines(scene.content)
      .get(zone.id)!
      .filter(({ habitat }) => habitat === 'land')
      .flatMap(({ forms }) => forms.map(({ name }) => name))
    await this.pack.makeRoom()
    await this.travelTo(zone)
    await this.pack.drawWeapon()
    await scene.command('gamerule doMobSpawning true', /is now set to/)
    for (let round = 0; tester.count(item) < wanted; round++) {
      ensure(round < HUNT.mostRounds, `${this.wildsBeaten} wins left it short of ${wanted} ${item} in ${zone.name}`)
      const prey = tester.seen.present.find(
        (each) => names.includes(each.tag?.name ?? '') && !each.tag?.owner && !tried.has(each),
      )
      if (prey) await this.hunt(prey, tried)
      else await this.startAfresh(zone)
    }
    await scene.command('gamerule doMobSpawning false', /is now set to/)
    await scene.command('kill @e[type=!player]', /Killed/)
  }

  async craftAtCamp(gear: readonly string[]): Promise<void> {
    const { bot } = this.tester
    await this.carryTo(this.camp)
    const table = bot.findBlock({ matching: registry.blocksByName.crafting_table!.id, maxDistance: FIELD })
    ensure(table, 'the camp has no crafting table')
    await this.carryTo(standingIn(offset(table.position, 0, 1, 0)))
    await this.pack.craft(gear, table)
  }

  private async tryUntilWon(foe: Foe, enter: () => Promise<void>): Promise<void> {
    const { scene, pack } = this
    const { trainers, battle } = scene.content.rules
    for (let tries = 1; ; tries++) {
      await pack.eat()
      await scene.sprint(battle.calm_after + Math.max(trainers.team_rest, MAX_HEALTH * trainers.heal_every) + SECOND)
      await pack.makeRoom()
      await enter()
      const fight = new BossFight(scene, this.commander, this.signs, foe, await pack.drawWeapon())
      const loss = await fight.play()
      this.ticksFought += fight.ticks
      if (!loss) return
      this.losses.push(foe.name)
      ensure(tries < MAX_TRIES, `it lost to ${foe.name} ${tries} times. The last time, ${loss}`)
      await this.tester.ask('/cs leave')
      await scene.sprint(scene.content.raids.runs.death_pause + SECOND)
      await this.carryTo(this.camp)
    }
  }

  private async hunt(prey: SeenEntity, tried: Set<SeenEntity>): Promise<void> {
    const { scene, tester } = this
    tried.add(prey)
    for (let blows = 0; blows < HUNT.mostBlows; blows++) {
      const body = tester.bot.entities[prey.id]
      if (!body || !prey.isPresent) break
      if (distance(body.position, tester.bot.entity.position) > 3) await this.carryTo(body.position, 0)
      tester.bot.attack(body)
      await scene.step(tester, SECOND)
    }
    if (!prey.isPresent) this.wildsBeaten++
  }

  /** Those out of its sight or reach keep any more from spawning, and a chase may have led it out of the zone. */
  private async startAfresh(zone: Zone): Promise<void> {
    await this.scene.command('kill @e[type=!player]', /Killed/)
    await this.travelTo(zone)
    await this.scene.step(this.tester, HUNT.wait)
  }

  private async dressFor({ name, hazard }: Zone): Promise<void> {
    const lacked = hazard?.gear.find((piece) => this.tester.count(piece) === 0 && !this.pack.worn.includes(piece))
    ensure(!lacked, `the guide sent it to ${name} without ${lacked}`)
    await this.pack.dress(hazard)
  }

  private async carryTo({ x, y, z }: Point, sight = FIELD): Promise<void> {
    const { tester } = this
    const before = tester.seen.teleports.length
    await this.scene.command(
      `tp ${tester.name} ${[x, y, z].map((number) => number.toFixed(3)).join(' ')}`,
      /Teleported/,
    )
    await tester.arrive(before)
    await tester.until('the ground all round', () => this.seesAround({ x, y, z }, sight))
  }

  private seesAround({ x, y, z }: Point, sight = FIELD): boolean {
    return [-sight, 0, sight].every((dx) =>
      [-sight, 0, sight].every((dz) => this.tester.bot.blockAt(new Vec3(x + dx, y, z + dz))),
    )
  }
}
