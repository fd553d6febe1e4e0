import type { Zone } from '../../../content/zones-schema'
import { distance } from '../../../core/geometry'
import { SECOND } from '../../../core/time'
import { dealLines } from '../../../zones/dealing'
import { ensure } from '../../findings'
import type { SeenEntity } from '../../harness/observations'
import type { Tester } from '../../harness/tester'
import type { GameScene } from '../support/game-scene'
import type { Pack } from './pack'
import type { Route } from './route'
import type { Troop } from './troop'

const REACH = 3
/** How long it waits for creatures to come, after it has arrived. */
const WAIT = 20 * SECOND
const GATHERING = { mostRounds: 150, mostBlows: 6 }
/** Orbs are few, so it throws only some on each outing, and only at what promises `gain` times more than its weakest. */
const CATCHING = { throws: 3, gain: 1.4, mostRounds: 8, mostBlows: 20, patience: 4 }
/** The health at which it throws, since one more blow of its own might be the last. */
const WORN_DOWN = 3

/** A bot's outings among a zone's wild walkers, for their drops or for its team. */
export class Hunts {
  wildsBeaten = 0
  /** Each gets one try, in case it is out of reach. */
  private readonly tried = new Set<SeenEntity>()

  constructor(
    private readonly scene: GameScene,
    private readonly tester: Tester,
    private readonly pack: Pack,
    private readonly troop: Troop,
    private readonly route: Route,
  ) {}

  /** Beats wild creatures there until it has this many more of an item. */
  async gather(zone: Zone, item: string, count: number): Promise<void> {
    const { tester, pack } = this
    const wanted = tester.count(item) + count
    const names = this.walkersOf(zone)
    await this.setOut(zone)
    await pack.drawWeapon()
    for (let round = 0; tester.count(item) < wanted; round++) {
      ensure(
        round < GATHERING.mostRounds,
        `${this.wildsBeaten} wins left it short of ${wanted} ${item} in ${zone.name}`,
      )
      const prey = this.choose(names)
      await (prey ? this.beat(prey) : this.comeAgain(zone))
    }
    await this.route.restAtCamp()
  }

  /** Catches what would better its team. Its lead must be at the top of the band, or the orbs would not hold. */
  async recruit(zone: Zone): Promise<void> {
    const { pack, troop } = this
    const promise = (name: string) => troop.promise(name, zone.levels[1])
    const bar = CATCHING.gain * (await troop.weakestPromise(zone.levels[1]))
    const names = this.walkersOf(zone)
      .filter((name) => promise(name) > bar)
      .sort((a, b) => promise(b) - promise(a))
    if (names.length === 0 || !pack.bestOrb || zone.id === this.scene.content.sea_zone) return
    await this.setOut(zone)
    for (let round = 0, throws = 0; round < CATCHING.mostRounds && throws < CATCHING.throws && pack.bestOrb; round++) {
      const prey = this.choose(names)
      if (prey) throws += Number(await this.tryToCatch(prey, pack.bestOrb))
      else await this.comeAgain(zone)
    }
  }

  private async setOut(zone: Zone): Promise<void> {
    await this.pack.makeRoom()
    await this.route.travelTo(zone)
    await this.scene.step(this.tester, WAIT)
  }

  /** Those out of its sight or reach keep any more from spawning, and a chase may have led it out of the zone. */
  private async comeAgain(zone: Zone): Promise<void> {
    await this.route.restAtCamp()
    await this.setOut(zone)
  }

  /** One in view, of the earliest of these names. */
  private choose(names: readonly string[]): SeenEntity | undefined {
    const wild = this.tester.seen.present.filter((each) => !each.tag?.owner && !this.tried.has(each))
    const [prey] = names.flatMap((name) => wild.filter(({ tag }) => tag?.name === name))
    if (prey) this.tried.add(prey)
    return prey
  }

  private async beat(prey: SeenEntity): Promise<void> {
    for (let blows = 0; blows < GATHERING.mostBlows && prey.isPresent; blows++) await this.strike(prey)
    if (!prey.isPresent) this.wildsBeaten++
  }

  /** With an orb in hand, its creature stops short of the last blow. Returns whether it came to a throw. */
  private async tryToCatch(prey: SeenEntity, orb: string): Promise<boolean> {
    const { scene, tester } = this
    const isWornDown = () => Number(/❤ (\d+)/.exec(prey.label ?? '')?.[1]) <= WORN_DOWN
    await tester.hold(orb)
    for (let blows = 0; blows < CATCHING.mostBlows && prey.isPresent && !isWornDown(); blows++) {
      await this.strike(prey)
      if (blows >= CATCHING.patience && !this.hasCreatureBeside()) return false
    }
    const body = tester.bot.entities[prey.id]
    if (!body || !prey.isPresent || !isWornDown()) return false
    await this.route.standOver(body.position)
    await tester.use(orb)
    await scene.sprint(5 * scene.content.rules.catching.shake_every)
    return true
  }

  private async strike({ id }: SeenEntity): Promise<void> {
    const { scene, tester } = this
    const body = tester.bot.entities[id]
    if (!body) return
    if (distance(body.position, tester.bot.entity.position) > REACH) await this.route.standOver(body.position)
    tester.bot.attack(body)
    await scene.step(tester, SECOND)
  }

  /** It may find no room to come out, or no way to the prey. */
  private hasCreatureBeside(): boolean {
    const { bot, seen, name } = this.tester
    const own = seen.present.find(({ label }) => label?.startsWith(`${name}'s `))
    const body = own && bot.entities[own.id]
    return body !== undefined && distance(body.position, bot.entity.position) <= 3 * REACH
  }

  /** The names of their forms. */
  private walkersOf(zone: Zone): string[] {
    return dealLines(this.scene.content)
      .get(zone.id)!
      .filter(({ habitat }) => habitat === 'land')
      .flatMap(({ forms }) => forms.map(({ name }) => name))
  }
}
