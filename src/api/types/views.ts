// What a plugin sees of the game. The files in this folder import nothing from outside it.

/** On the island, unless a view says otherwise. An entity's is the middle of its feet. */
export interface Coordinates {
  readonly x: number
  readonly y: number
  readonly z: number
}

/** Angles are in degrees, as on a client's debug screen. */
export interface TeleportTarget extends Coordinates {
  readonly yaw?: number
  readonly pitch?: number
}

/** A number of ticks, at 20 to a second, or a text such as `30s` or `1h 15m`. */
export type Duration = number | string

/** It is never read as markup, so what a player typed is safe in it. */
export type ChatText = string | ChatSpan | readonly ChatText[]

export interface ChatSpan {
  readonly text: string
  readonly color?: ChatColor
  readonly bold?: boolean
  /** The command that a click runs, with its slash. */
  readonly click?: string
}

export type ChatColor =
  | 'black'
  | 'dark_blue'
  | 'dark_green'
  | 'dark_aqua'
  | 'dark_red'
  | 'dark_purple'
  | 'gold'
  | 'gray'
  | 'dark_gray'
  | 'blue'
  | 'green'
  | 'aqua'
  | 'red'
  | 'light_purple'
  | 'yellow'
  | 'white'

/** Vanilla's names. They choose the sound, the death message, and whether armour helps. */
export type DamageCause =
  | 'mob_attack'
  | 'player_attack'
  | 'arrow'
  | 'trident'
  | 'thrown'
  | 'freeze'
  | 'dry_out'
  | 'magic'
  | 'wither'
  | 'out_of_world'
  | 'generic_kill'
  | 'fall'
  | 'stalagmite'
  | 'falling_anvil'
  | 'falling_stalactite'
  | 'sweet_berry_bush'
  | 'drown'
  | 'starve'
  | 'lava'
  | 'in_fire'
  | 'on_fire'
  | 'hot_floor'
  | 'cactus'

export type StatusName = 'burn' | 'poison' | 'sleep' | 'paralysis' | 'freeze'

/** Its fields are always up to date. Once the entity is gone they keep their last values, and its methods do nothing. */
export interface LivingView {
  readonly name: string
  readonly position: Coordinates
  readonly yaw: number
  readonly pitch: number
  /** False in a raid or a stage, whose positions are their own. */
  readonly isOnIsland: boolean
  /** Undefined off the island. */
  readonly zone: ZoneView | undefined
  /** A heart is 2. */
  readonly health: number
  readonly maxHealth: number
  readonly isAlive: boolean
  /** Armour, effects and `before('damage')` have their say. The type is `magic` by default. */
  readonly damage: (amount: number, type?: DamageCause) => void
  readonly heal: (amount: number) => void
  /** The first level is 1. A weaker or shorter effect does not replace the one that is running. */
  readonly addEffect: (effect: string, duration: Duration, level?: number) => void
  readonly removeEffect: (effect: string) => void
  /** 0 without the effect. */
  readonly effectLevel: (effect: string) => number
  /** As a move would: immunities hold, and a player gets a short effect instead. */
  readonly inflict: (status: StatusName) => void
}

/** It is safe to keep, and follows its player when they join again. Tell players apart by `uuid`. */
export interface PlayerView extends LivingView {
  readonly kind: 'player'
  readonly uuid: string
  readonly isOnline: boolean
  readonly gameMode: 'survival' | 'creative' | 'adventure' | 'spectator'
  readonly isSneaking: boolean
  /** They or their creature dealt or took a blow lately. */
  readonly isInFight: boolean
  readonly isFalling: boolean
  readonly isBurning: boolean
  /** The id of the item in their main hand. */
  readonly heldItem: string | undefined
  /** The ids of the armour that they wear. */
  readonly worn: readonly string[]
  readonly can: (permission: string) => boolean
  readonly tell: (...text: ChatText[]) => void
  readonly actionBar: (...text: ChatText[]) => void
  readonly showTitle: (title: ChatText, subtitle?: ChatText) => void
  /** To a place on the island. It refuses one who is offline, dead or in a run, and a place past the border. */
  readonly teleport: (to: TeleportTarget) => TeleportResult
}

/** The reason is a sentence for the player. */
export type TeleportResult = { readonly ok: true } | { readonly ok: false; readonly reason: string }

/** A wild creature, a guardian, an enemy in a run, or a creature that its trainer has out. */
export interface MobView extends LivingView {
  readonly kind: 'mob'
  /** It lasts only as long as the mob does. */
  readonly id: number
  /** Undefined for an enemy that is no creature. */
  readonly line: string | undefined
  readonly level: number | undefined
  readonly traits: TraitsView | undefined
  readonly owner: PlayerView | undefined
  readonly statuses: readonly StatusName[]
}

export type EntityView = PlayerView | MobView

/** A creature that a player owns, as it was when it was asked for. */
export interface CreatureView {
  /** It stays the same for life. */
  readonly id: string
  /** A UUID. */
  readonly owner: string
  readonly line: string
  /** Its nickname, or else its form's name. */
  readonly name: string
  readonly level: number
  /** Towards the next level. */
  readonly xp: number
  readonly health: number
  readonly hasFainted: boolean
  readonly nickname: string | undefined
  /** An item's id. */
  readonly heldItem: string | undefined
  /** Undefined, like `traits`, for one from an older save, until its owner next joins. */
  readonly firstTrainer: { readonly uuid: string; readonly name: string } | undefined
  readonly traits: TraitsView | undefined
}

/** What a creature is born with. */
export interface TraitsView {
  /** An id of traits.json, as is `passive`. A plain creature, such as a guardian, has neither. */
  readonly nature: string | undefined
  readonly passive: string | undefined
  /** Its individual values, from 0 to 31. */
  readonly ivs: Readonly<Record<'health' | 'attack' | 'defense' | 'speed', number>>
  /** Times the size of its form. */
  readonly size: number
  readonly isShiny: boolean
}

export interface ZoneView {
  readonly id: string
  readonly name: string
  /** The lowest and highest level that spawns. */
  readonly levels: readonly [number, number]
  readonly biomes: readonly string[]
  readonly hazard: { readonly kind: string } | undefined
}

/** A block as it was when it was asked for. */
export interface BlockView {
  /** Such as `oak_log`. */
  readonly name: string
  readonly properties: Readonly<Record<string, string>>
  /** Such as `oak_log[axis=x]`, which `blocks.set` takes. */
  readonly state: string
  readonly position: Coordinates
  readonly isOnIsland: boolean
}

export interface BlockChangeCause {
  /** Such as `break`, `place` or `fall`. A plugin's starts with its name and a colon. */
  readonly action: string
  /** The UUID of the player who began it. */
  readonly by: string | undefined
}

/** A player's view, or the UUID of anyone who has played here. */
export type PlayerRef = PlayerView | string
