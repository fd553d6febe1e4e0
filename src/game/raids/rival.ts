import { distance } from '../../core/geometry'
import type { Game } from '../../engine/game'
import { type EnemyPlacement, tileHolding } from '../../world/dungeon/floor'
import { tileDistance } from '../../world/dungeon/tiles'
import type { Chest } from '../containers/chest'
import { gearMight, type Might, toPoints } from '../runs/power'
import { Enemy } from './enemy'
import type { RaidFloor } from './raid-floor'

/** Another raider. It empties chests, the plainest first, grows stronger with what it takes, and drops it all. */
export class Rival extends Enemy {
  private gear: Might = { attack: 0, health: 0 }
  private errand: { chest: Chest; doneAt?: number } | undefined

  constructor(game: Game, floor: RaidFloor, placement: EnemyPlacement) {
    super(game, floor, placement)
    this.equip()
  }

  protected override get damage(): number {
    return super.damage + this.gear.attack * this.game.content.raids.power.enemy_damage * this.floor.plan.spec.danger
  }

  protected override idle(): void {
    const { game } = this
    if (game.now < this.nextPatrolAt) return
    const chest = this.errand?.chest.isEmpty === false ? this.errand.chest : this.chooseChest()
    if (!chest) return super.idle()
    if (tileDistance(tileHolding(this), tileHolding(chest.block)) > 0) {
      this.errand = { chest }
      return this.walkTo(tileHolding(chest.block), this.breed.speed / 2)
    }
    const doneAt =
      (this.errand?.chest === chest && this.errand.doneAt) || game.now + game.content.raids.loot.rival_looting_time
    this.errand = { chest, doneAt }
    if (game.now < doneAt || chest.viewers > 0) return
    game.playSound(this, 'block.chest.close')
    this.carried.push(...chest.takeAll())
    this.equip()
  }

  private chooseChest(): Chest | undefined {
    const open = this.floor.chestsInTheOpen.filter(({ chest }) => !chest.isEmpty)
    const plain = open.filter(({ rarity }) => rarity === 'common')
    const byDistance = (plain.length > 0 ? plain : open).sort(
      (a, b) => distance(a.chest.block, this) - distance(b.chest.block, this),
    )
    return byDistance[0]?.chest
  }

  private equip(): void {
    const { content } = this.game
    const { raids, items } = content
    const gear = gearMight(this.carried, content)
    const scale = raids.power.enemy_health * this.floor.plan.spec.danger * this.floor.scaling.health
    const gained = Math.round(toPoints((gear.health - this.gear.health) * scale, raids))
    this.gear = gear
    this.profile = { ...this.profile, maxHealth: this.profile.maxHealth + gained }
    this.health += gained
    const force = (item: string) => items.get(item).weapon?.damage ?? 0
    const [best] = this.carried.map(({ item }) => item).sort((a, b) => force(b) - force(a))
    if (best !== undefined && force(best) > 0) this.holds = best
  }
}
