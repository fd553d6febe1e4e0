// What the server tells the page of creatures and items. Both sides compile against it.

/** `api/guide`. It stays the same until a reload. */
export interface Guide {
  readonly edition: string
  readonly lines: readonly LineInfo[]
  /** Lines and items name these by id. */
  readonly moves: Readonly<Record<string, MoveInfo>>
  readonly abilities: Readonly<Record<string, AbilityInfo>>
  /** All of the game's own, and those of vanilla's that it drops, gives or uses. */
  readonly items: readonly ItemInfo[]
}

export interface LineInfo {
  readonly id: string
  readonly types: readonly TypeInfo[]
  readonly temperament: string
  readonly stats: Readonly<Record<string, number>>
  readonly isStarter: boolean
  readonly isFinalFoe: boolean
  readonly forms: readonly FormInfo[]
  /** A legendary line has none, unless it is pinned. */
  readonly haunt?: Haunt
  /** The ids of the zones whose guardian it is. */
  readonly guards: readonly string[]
  readonly moves: readonly { readonly move: string; readonly level: number }[]
  /** The ids of the items that can teach it a further move. */
  readonly scrolls: readonly string[]
  /** Each creature has one of them. */
  readonly abilities: readonly string[]
  /** What a wild one may leave: its own, and those of its zone. */
  readonly drops: readonly DropInfo[]
}

export interface TypeInfo {
  readonly name: string
  readonly color: string
}

export interface FormInfo {
  readonly name: string
  /** How a creature comes to have it, such as `Lv 17, by a trade`. The first has none. */
  readonly evolution?: string
  /** The id of the item that can bring that about. */
  readonly evolvesWith?: string
  readonly canBeRidden: boolean
  /** The levels at which it is found wild, if it is. */
  readonly wild?: readonly [number, number]
}

export interface Haunt {
  readonly zone: string
  /** Such as `on land`. */
  readonly habitat: string
  /** Such as `rare, by night`. */
  readonly found: string
  /** The chance that a try at a spawn in that zone and habitat brings this line, such as `by day, where dark`. */
  readonly odds: readonly { readonly when: string; readonly chance: number }[]
}

export interface MoveInfo {
  readonly name: string
  readonly type: TypeInfo
  readonly description: string
}

export interface AbilityInfo {
  readonly name: string
  readonly description: string
}

export interface ItemAmount {
  readonly item: string
  readonly count: number
}

export interface DropInfo extends ItemAmount {
  readonly chance: number
}

export interface ItemInfo {
  readonly id: string
  readonly name: string
  readonly lore: string
  /** The id of a move. */
  readonly teaches?: string
  /** What it does for a creature that holds it. */
  readonly whenHeld: readonly string[]
  /** Each ingredient may be any one of its `items`. */
  readonly recipes: readonly {
    readonly count: number
    readonly ingredients: readonly { readonly items: readonly string[]; readonly count: number }[]
  }[]
  /** The zones whose guardian drops it. Wild creatures' drops are with their lines. */
  readonly guardians: readonly { readonly zone: string; readonly count: number }[]
  /** Where else it is had, such as `Loot in raids`. */
  readonly otherSources: readonly string[]
  /** The ids of the zones from whose hazard it protects. */
  readonly protectsIn: readonly string[]
}
