export interface DamageTraits {
  /** Follows the player's name. */
  readonly death: string
  readonly isStoppedByArmor?: true
  readonly isFire?: true
  /** No game mode, effect or listener saves from it. */
  readonly isUnstoppable?: true
}

/** By vanilla's names, from which a client picks the sound and the look of a hurt. */
export const DAMAGE_TYPES = {
  mob_attack: { death: 'was beaten', isStoppedByArmor: true },
  player_attack: { death: 'was beaten', isStoppedByArmor: true },
  arrow: { death: 'was shot', isStoppedByArmor: true },
  trident: { death: 'was impaled', isStoppedByArmor: true },
  thrown: { death: 'was pummelled', isStoppedByArmor: true },
  freeze: { death: 'froze to death' },
  dry_out: { death: 'died of the heat' },
  magic: { death: 'was killed by magic' },
  wither: { death: 'withered away' },
  out_of_world: { death: 'fell out of the world', isUnstoppable: true },
  generic_kill: { death: 'was killed', isUnstoppable: true },
  fall: { death: 'hit the ground too hard' },
  stalagmite: { death: 'fell on a stalagmite' },
  falling_anvil: { death: 'was crushed by an anvil', isStoppedByArmor: true },
  falling_stalactite: { death: 'was struck by a stalactite', isStoppedByArmor: true },
  sweet_berry_bush: { death: 'was scratched to death', isStoppedByArmor: true },
  drown: { death: 'drowned' },
  starve: { death: 'starved' },
  lava: { death: 'fell into lava', isStoppedByArmor: true, isFire: true },
  in_fire: { death: 'went up in flames', isStoppedByArmor: true, isFire: true },
  on_fire: { death: 'burned to death', isFire: true },
  hot_floor: { death: 'stood too long on magma', isStoppedByArmor: true, isFire: true },
  cactus: { death: 'was pricked to death', isStoppedByArmor: true },
} satisfies Record<string, DamageTraits>

export type DamageType = keyof typeof DAMAGE_TYPES
