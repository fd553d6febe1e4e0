// What the server tells the page. Both sides compile against it.

export interface Spot {
  readonly x: number
  readonly z: number
}

export interface Position extends Spot {
  readonly y: number
}

export interface Area {
  readonly minX: number
  readonly minZ: number
  readonly maxX: number
  readonly maxZ: number
}

/** `api/map`: all that stays the same until a reload. */
export interface MapInfo {
  /** Changes with each reload and each start. */
  readonly edition: string
  readonly bounds: Area
  readonly start: Position
  /** At zoom 0 a pixel is a block, and each level up halves it. */
  readonly tiles: { readonly size: number; readonly minZoom: number; readonly maxZoom: number }
  readonly zones: readonly ZoneInfo[]
}

export interface ZoneInfo extends ZoneGeography {
  readonly id: string
  readonly name: string
  readonly band: string
  readonly color: string
  readonly isCave: boolean
  readonly hazard?: { readonly kind: string; readonly color: string; readonly protection: string }
  readonly guardian?: GuardianInfo
  readonly species: readonly Species[]
}

export interface GuardianInfo {
  readonly name: string
  readonly level: number
  readonly drops: string
  /** It is missing where the world lacks the zone. */
  readonly at?: Position
  /** Each begins at a share of its health. */
  readonly phases: readonly { readonly name: string; readonly atHealth: number; readonly hint?: string }[]
}

export interface ZoneGeography {
  /** Where a surface zone's name fits. */
  readonly label?: Spot
  /** Roughly, the rectangle round a surface zone. */
  readonly extent?: Area
  /** The lowest and highest y of a cave zone. */
  readonly depths?: readonly [number, number]
}

export interface Species {
  /** Its id in `api/guide`. */
  readonly line: string
  /** The forms that it takes within the zone's band. */
  readonly forms: readonly string[]
  readonly types: readonly string[]
  /** Such as `rare, by night`. */
  readonly found: string
}

/** `api/live`: the state of the game now. */
export interface Live {
  readonly edition: string
  readonly players: readonly LivePlayer[]
  readonly guardians: readonly LiveGuardian[]
}

export interface LivePlayer {
  readonly name: string
  /** Both are missing while the player is off the island. */
  readonly at?: Position
  readonly zone?: string
}

export interface LiveGuardian {
  readonly zone: string
  /** Each winner has a wait of their own. It is `beaten` while everyone on the map is waiting. */
  readonly state: 'ready' | 'awake' | 'beaten'
  /** The shortest of those waits, in play time, such as `4h 59m`. */
  readonly backIn?: string
}

/** `api/claims` is a list of these. */
export interface LiveClaim {
  readonly owner: string
  /** The maximums lie just outside it. */
  readonly bounds: Area
}

/** `api/sites` is a list of these: all that stands on the island, or will, and is no secret. */
export interface LiveSite {
  readonly sign: 'waystone' | 'gate' | 'cave'
  readonly label: string
  readonly zone: string
  readonly at: Position
  /** Until someone on the map comes near, it has only a rough place. */
  readonly isBuilt: boolean
}

/** `api/place`: what is at a spot. */
export interface Place {
  readonly zone: string
  readonly biome: string
  /** The ground, or the top of the cave zone. */
  readonly y: number
}

/** As much of a map as it takes to draw the land. The zone editor has no more of a draft. */
export interface LandInfo extends Pick<MapInfo, 'edition' | 'bounds' | 'start' | 'tiles'> {
  readonly zones: readonly LandZone[]
}

export interface LandZone extends Pick<ZoneInfo, 'id' | 'name' | 'band' | 'color' | 'isCave' | 'label' | 'extent'> {
  readonly guardian?: { readonly at?: Position }
}
