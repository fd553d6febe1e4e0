import { Vec3 } from 'vec3'
import type { Zone } from '../../../content/zones-schema'
import type { Point } from '../../../core/geometry'
import { SECOND } from '../../../core/time'
import { MAX_HEALTH } from '../../../engine/entities/player'
import { ensure } from '../../findings'
import type { Tester } from '../../harness/tester'
import type { GameScene } from '../support/game-scene'
import type { Pack } from './pack'

/** In blocks: the ground that must have come before a fight starts. */
export const FIELD = 20

/** The walks that the console spares a bot. */
export class Route {
  private readonly camp: Point

  constructor(
    private readonly scene: GameScene,
    private readonly tester: Tester,
    private readonly pack: Pack,
  ) {
    this.camp = tester.bot.entity.position.clone()
  }

  /** It fails if the guide has sent it into a hazard without the gear. */
  async travelTo(zone: Zone): Promise<void> {
    const { scene, tester } = this
    await this.pack.dressFor(zone)
    // Only an operator can ask where a zone's typical ground is.
    await scene.command(`op ${tester.name}`, /a server operator/)
    ensure(await scene.visit(tester, zone), `the guide sent it to ${zone.name}, which the world lacks`)
    await scene.command(`deop ${tester.name}`, /operator/)
    await scene.sprint(scene.content.rules.trainers.zone_settles_after + SECOND)
  }

  /** Until it and its team are whole. Meanwhile the wild creatures that it has left behind wander off. */
  async restAtCamp(): Promise<void> {
    const { scene, tester } = this
    const { trainers, battle, spawning } = scene.content.rules
    await this.carryTo(this.camp)
    await this.pack.eat()
    const healing = (MAX_HEALTH - tester.bot.health) * trainers.heal_every
    // With time to spare, since a creature that is a hair short of whole stays fainted.
    await scene.sprint(battle.calm_after + Math.max(2 * trainers.camp_rest, healing, spawning.leave_after))
  }

  /** Right up to a creature, and looking down at it, so that no tree or slope can be in the way. */
  async standOver(creature: Point): Promise<void> {
    await this.teleport(creature, 90)
  }

  async carryTo(place: Point): Promise<void> {
    await this.teleport(place, 0)
    await this.tester.until('the ground all round', () => this.seesAround(place))
  }

  seesAround({ x, y, z }: Point): boolean {
    return [-FIELD, 0, FIELD].every((dx) =>
      [-FIELD, 0, FIELD].every((dz) => this.tester.bot.blockAt(new Vec3(x + dx, y, z + dz))),
    )
  }

  private async teleport({ x, y, z }: Point, pitch: number): Promise<void> {
    const { tester } = this
    const before = tester.seen.teleports.length
    const pose = [x, y, z, 0, pitch].map((number) => number.toFixed(3)).join(' ')
    await this.scene.command(`tp ${tester.name} ${pose}`, /Teleported/)
    await tester.arrive(before)
  }
}
