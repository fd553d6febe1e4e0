import type { Zone } from '../../../content/zones-schema'
import { offset, standingIn } from '../../../core/geometry'
import { SECOND } from '../../../core/time'
import { registry } from '../../../minecraft/registry'
import { ensure } from '../../findings'
import type { Tester } from '../../harness/tester'
import { Commander } from '../support/commander'
import type { GameScene } from '../support/game-scene'
import { BossFight, type Foe } from './boss-fight'
import { Hunts } from './hunts'
import { Pack } from './pack'
import { FIELD, Route } from './route'
import { Signs } from './signs'
import { Troop } from './troop'

/** A trainer who commands well wins most fights, so this many losses in a row are a fault. */
const MAX_TRIES = 20
/** After this many losses, it looks for better creatures again. */
const LOSSES_TO_RECRUIT = 3

/**
 * A player who is no operator, and is given no item and no creature. The console spares it its walks and its training:
 * it is carried about, and its team is raised to the top of each band.
 */
export class Pilgrim {
  readonly pack: Pack
  readonly troop: Troop
  readonly route: Route
  readonly hunts: Hunts
  readonly losses: string[] = []
  ticksFought = 0
  private readonly commander: Commander
  private readonly signs: Signs

  constructor(
    private readonly scene: GameScene,
    readonly tester: Tester,
  ) {
    this.pack = new Pack(scene, tester)
    this.troop = new Troop(scene, tester)
    this.route = new Route(scene, tester, this.pack)
    this.hunts = new Hunts(scene, tester, this.pack, this.troop, this.route)
    this.commander = new Commander(tester)
    this.signs = new Signs(tester, scene.content)
  }

  async beatGuardian(zone: Zone, foe: Foe): Promise<void> {
    await this.tryUntilWon(zone, foe, async () => {
      await this.pack.dressFor(zone)
      if (foe.line.habitat === 'water') await this.pack.drinkFor('water_breathing')
      await this.route.carryTo(foe.spot)
    })
    await this.route.restAtCamp()
  }

  /** `zone` is the last guardian's, and `command` is the one that the guide gave. */
  async winFinale(zone: Zone, foe: Foe, command: string): Promise<void> {
    const { scene, tester, route } = this
    const island = tester.seen.world
    await this.tryUntilWon(zone, foe, async () => {
      await this.pack.dress(undefined)
      await tester.ask(command)
      await scene.tickUntil(() => tester.seen.world !== island && route.seesAround(foe.spot), `${command} led nowhere`)
      await tester.settle()
    })
  }

  async craftAtCamp(gear: readonly string[]): Promise<void> {
    await this.route.restAtCamp()
    const table = this.tester.bot.findBlock({ matching: registry.blocksByName.crafting_table!.id, maxDistance: FIELD })
    ensure(table, 'the camp has no crafting table')
    await this.route.carryTo(standingIn(offset(table.position, 0, 1, 0)))
    await this.pack.makeRoom()
    await this.pack.craft(gear, table)
  }

  /** With a team at the top of this zone's band, which it betters there if it can. */
  private async tryUntilWon(zone: Zone, foe: Foe, enter: () => Promise<void>): Promise<void> {
    const { scene, pack, troop } = this
    const [, top] = zone.levels
    await troop.raiseLead(top)
    for (let lost = 0; ;) {
      if (lost % LOSSES_TO_RECRUIT === 0) await this.hunts.recruit(zone)
      await this.route.restAtCamp()
      await troop.muster(top, foe.line)
      // Those from the box are still as hurt as when they were caught.
      await scene.sprint(scene.content.rules.trainers.camp_rest + SECOND)
      await pack.makeRoom()
      await enter()
      const fight = new BossFight(scene, this.commander, this.signs, foe, await pack.drawWeapon())
      const loss = await fight.play()
      this.ticksFought += fight.ticks
      if (!loss) return
      this.losses.push(foe.name)
      ensure(++lost < MAX_TRIES, `it lost to ${foe.name} ${lost} times. The last time, ${loss}`)
      await this.tester.ask('/cs leave')
      await scene.sprint(scene.content.raids.runs.death_pause + SECOND)
      await this.route.restAtCamp()
    }
  }
}
