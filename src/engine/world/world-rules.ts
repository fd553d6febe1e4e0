/** What sets one kind of world apart. Code asks for the rule that it needs, and never for the kind. */
export interface WorldRules {
  /** It outlives the server. Otherwise nothing of a player's own may be left in it, and they are saved at the camp. */
  readonly isSaved: boolean
  /** Players may dig, build and work doors, and blocks react to each other. */
  readonly isEditable: boolean
  /** With them come hazards, wild creatures, guardians and the guide's goals. */
  readonly hasZones: boolean
  readonly hasHunger: boolean
  readonly hasBorder: boolean
  readonly allowsRiding?: boolean
  /** Dropped items never expire or burn, since one may be the only key. */
  readonly keepsLoot: boolean
  /** What a player's blows are like here, if not as their weapon says. With no weapon they use their fist. */
  readonly adjustWeapon?: (weapon: Weapon | undefined) => Weapon
}

export interface Weapon {
  readonly damage: number
  readonly hits_per_second: number
}

export const ISLAND_RULES: WorldRules = {
  isSaved: true,
  isEditable: true,
  hasZones: true,
  hasHunger: true,
  hasBorder: true,
  allowsRiding: true,
  keepsLoot: false,
}
