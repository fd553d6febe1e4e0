import { type FloorSpec, guardCount } from '../../content/raids/ladder'
import type { Raids, Tier } from '../../content/raids/raids-schema'
import type { Random } from '../../core/random'
import type { Box, EnemyPlacement, RaidZone, Role, Tile } from './floor'
import { rollCommon, rollOne } from './loot'
import { boxAround, padded } from './tiles'
import type { Vacancies } from './vacancies'

interface Distinction {
  readonly name?: string
  readonly boost?: Raids['population']['elder']
  readonly added?: { readonly added_health: number; readonly added_attack: number }
  readonly carries?: EnemyPlacement['carries']
}

/** Draws up a floor's enemies, each with its strength and its leash. */
export class Garrison {
  readonly enemies: EnemyPlacement[] = []

  constructor(
    private readonly raids: Raids,
    private readonly spec: FloorSpec,
    private readonly vacancies: Vacancies,
    private readonly random: Random,
  ) {}

  guardZone({ tier, box, mini_boss }: RaidZone): void {
    const { population, tiers, enemies } = this.raids
    const leash = padded(box, population.guard_leash_pad)
    this.postGuards('guard', tier, box, leash)
    if (!mini_boss) return
    const kind = this.random.pick(tiers[tier].guards)
    const elder = { name: `Elder ${enemies.get(kind)!.name}`, boost: population.elder, carries: this.gearOf(tier) }
    this.post('elder', kind, this.vacancies.takeIn(box, 'an Elder'), leash, elder)
  }

  /** The keykeeper stands in `zone`, on top of its count. */
  guardVault(vault: Box, zone: RaidZone): void {
    const { keykeeper } = this.raids.biomes[this.spec.biome]!
    const { population, runs } = this.raids
    const inside = padded(vault, -1)
    this.postGuards('vault_guard', 'legendary', inside, inside)
    const at = this.vacancies.takeIn(zone.box, 'the keykeeper')
    const distinction = { name: 'Keykeeper', added: keykeeper, carries: [{ item: runs.key_item, count: 1 }] }
    this.post('keykeeper', keykeeper.enemy, at, padded(zone.box, population.guard_leash_pad), distinction)
  }

  guardDescent(at: Tile, portal: Tile): void {
    const { descent } = this.raids.biomes[this.spec.biome]!
    const role = this.spec.isBossFloor ? 'boss' : 'descent_guard'
    const { enemy, name } = descent![role === 'boss' ? 'boss' : 'guard']
    const { population } = this.raids
    const carries = role === 'boss' ? this.gearOf('epic') : undefined
    this.post(role, enemy, at, padded(boxAround(portal, 1), population.guard_leash_pad), {
      name,
      boost: population[role],
      carries,
    })
  }

  addRoamer(at: Tile): void {
    const kind = this.random.pick(this.raids.biomes[this.spec.biome]!.roamers)
    this.post('roamer', kind, at, boxAround(at, this.raids.population.roamer_leash))
  }

  addRival(at: Tile, wholeMap: Box): void {
    this.post('rival', this.raids.population.rival, at, wholeMap, { carries: this.gearOf(this.raids.loot.rival_gear) })
  }

  private postGuards(role: Role, tier: Tier, box: Box, leash: Box): void {
    const { guards, count } = this.raids.tiers[tier]
    const area = (box[2] - box[0] + 1) * (box[3] - box[1] + 1)
    for (let left = guardCount(this.raids, this.random.int(...count), area); left > 0; left--) {
      this.post(role, this.random.pick(guards), this.vacancies.takeIn(box, 'its guards'), leash)
    }
  }

  private post(
    role: Role,
    kind: string,
    at: Tile,
    leash: Box,
    { name, boost, added, carries }: Distinction = {},
  ): void {
    const { raids, random, spec } = this
    const plain = raids.enemies.get(kind)!
    const health = (plain.health + (added?.added_health ?? 0)) * (boost?.health ?? 1)
    const damage = (plain.damage + (added?.added_attack ?? 0)) * (boost?.damage ?? 1)
    this.enemies.push({
      at,
      kind,
      role,
      name: name ?? plain.name,
      health: health * raids.power.enemy_health * spec.danger,
      damage: damage * raids.power.enemy_damage * spec.danger,
      scale: boost?.scale ?? 1,
      leash,
      carries: carries ?? (random.chance(raids.loot.enemy_drop_chance) ? [rollCommon(raids, random)] : []),
    })
  }

  private gearOf(rarity: Raids['loot']['rival_gear']) {
    return [rollOne(this.raids.loot[rarity].gear, this.random)]
  }
}
