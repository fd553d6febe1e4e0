import type { PluginCommands } from './commands'
import type { DataOptions, PluginData, PluginWorldData } from './data'
import type { BlockEvent, PluginEvents } from './events'
import type { PluginEffect, PluginHazard } from './kinds'
import type {
  BlockChangeCause,
  BlockView,
  ChatText,
  Coordinates,
  CreatureView,
  Duration,
  PlayerRef,
  PlayerView,
  ZoneView,
} from './views'
import type { GatheringView, PluginWeather } from './weather'

/** What a plugin's module exports. */
export interface Plugin {
  /** Its saved data is kept under this. By default it is the name of its file or package. */
  readonly name?: string
  /** It runs once, before anyone can join. If it throws or rejects, the server does not start. */
  readonly install?: (api: Api) => unknown
  /** These two are read before the content is, so that it can name them. */
  readonly hazards?: readonly PluginHazard<object>[]
  readonly effects?: readonly PluginEffect[]
}

/** One plugin's way into the game. A method that is given a bad value throws, and changes nothing. */
export interface Api {
  /** The plugin's. */
  readonly name: string
  readonly events: PluginEvents
  readonly commands: PluginCommands
  readonly players: PluginPlayers
  readonly creatures: PluginCreatures
  readonly timers: PluginTimers
  readonly menus: PluginMenus
  readonly items: PluginItems
  readonly rewards: PluginRewards
  readonly blocks: PluginBlocks
  readonly zones: PluginZones
  readonly weather: PluginWeather
  readonly claims: PluginClaims
  /** `initial` gives the value of an owner that has none yet. */
  readonly playerData: <Value>(key: string, initial: () => Value, options?: DataOptions) => PluginData<PlayerRef, Value>
  readonly creatureData: <Value>(
    key: string,
    initial: () => Value,
    options?: DataOptions,
  ) => PluginData<CreatureView, Value>
  readonly worldData: <Value>(key: string, initial: () => Value, options?: DataOptions) => PluginWorldData<Value>
  /** Tells everyone, and the log. */
  readonly broadcast: (...text: ChatText[]) => void
  /** Writes a line to the server's log, after the plugin's name. */
  readonly log: (message: string) => void
}

export interface PluginPlayers {
  readonly online: () => PlayerView[]
  /** Someone who is online, by name or UUID. */
  readonly find: (nameOrUuid: string) => PlayerView | undefined
  /** Of anyone who has played here under this name. */
  readonly uuidOf: (name: string) => string | undefined
  /**
   * Runs `work`, which must not wait for anything, while this server holds a player. In a network of servers, the data of
   * someone who is offline is up to date, and can be changed, only then. Rejects if another server has them.
   */
  readonly hold: <Result>(player: PlayerRef, work: () => Result) => Promise<Result>
}

export interface PluginCreatures {
  readonly teamOf: (player: PlayerRef) => CreatureView[]
  readonly boxOf: (player: PlayerRef) => CreatureView[]
  /** The herd or the outbreak that is on. */
  readonly gathering: () => GatheringView | undefined
}

/** They follow the game's clock, so `/tick` freezes and sprints them. A restart forgets them. */
export interface PluginTimers {
  /** The ticks that this world has run, over all its starts. */
  readonly now: () => number
  readonly after: (delay: Duration, run: () => unknown) => PluginTimer
  readonly every: (interval: Duration, run: () => unknown) => PluginTimer
}

export interface PluginTimer {
  readonly cancel: () => void
}

export interface PluginMenus {
  /** A chest of three rows, whose items are buttons. It stays open until it is closed or replaced. */
  readonly show: (
    player: PlayerView,
    menu: { readonly title: string; readonly buttons: readonly PluginButton[] },
  ) => void
  /** Closes whatever window they have open. */
  readonly close: (player: PlayerView) => void
}

export interface PluginButton {
  /** From 0 to 26. By default its place in the list. */
  readonly slot?: number
  /** An item's id. */
  readonly icon: string
  readonly name: ChatText
  readonly lore?: readonly ChatText[]
  readonly press?: (event: { readonly player: PlayerView }) => unknown
}

/** Items go by the ids of `/cs give`. What a player has found in a run is not yet theirs to count or take. */
export interface PluginItems {
  /** What does not fit, or finds them offline, goes to their mailbox. */
  readonly give: (player: PlayerRef, item: string, count?: number) => void
  /** Takes that many from their inventory, or none if they have fewer. Returns which. */
  readonly take: (player: PlayerView, item: string, count?: number) => boolean
  /** 0 while they are offline. */
  readonly count: (player: PlayerView, item: string) => number
  /** What a right click with this item does, in place of what it did. */
  readonly onUse: (item: string, use: (event: ItemUse) => unknown) => void
}

export interface ItemUse {
  readonly player: PlayerView
  readonly item: string
  /** Uses one up. Returns false if it is no longer in their hand. */
  readonly consume: () => boolean
}

export interface PluginRewards {
  /**
   * Gives it all, saves it, and only then tells the player. XP needs them online and with a creature: otherwise nothing
   * is given, and this returns false.
   */
  readonly give: (player: PlayerRef, reward: PluginReward) => boolean
}

export interface PluginReward {
  readonly items?: readonly { readonly item: string; readonly count?: number }[]
  /** For their lead creature. */
  readonly xp?: number
  /** By default they are told which items they got. */
  readonly message?: ChatText
}

/** The island's blocks. Land is loaded only near players. */
export interface PluginBlocks {
  /** Undefined where the land is not loaded. */
  readonly at: (position: Coordinates) => BlockView | undefined
  /**
   * Takes `stone` or `oak_log[axis=x]`, and heeds no protection unless it is done `by` a player, whom claims keep out.
   * Returns false then, where the land is not loaded, and outside the world.
   */
  readonly set: (
    position: Coordinates,
    block: string,
    cause?: { readonly action?: string; readonly by?: PlayerRef },
  ) => boolean
  readonly addBehaviour: (behaviour: PluginBlockBehaviour) => void
  /** Calls the `scheduledTick` of whatever block is there by then. Unlike a timer, it outlives a restart. */
  readonly scheduleTick: (position: Coordinates, delay: Duration) => void
}

export interface PluginBlockBehaviour {
  /** Their names. */
  readonly blocks: readonly string[]
  /** A right click. Return false to let the click place a block as usual. */
  readonly use?: (event: BlockEvent) => unknown
  /** It has just been set, or one of its six neighbours has. */
  readonly neighbourChanged?: (event: BlockUpdate) => unknown
  readonly scheduledTick?: (event: BlockUpdate) => unknown
  /** About once a minute, while a player is near. */
  readonly randomTick?: (event: { readonly block: BlockView }) => unknown
  /** A block of another name has taken its place. */
  readonly removed?: (event: BlockUpdate) => unknown
}

export interface BlockUpdate {
  readonly block: BlockView
  readonly cause: BlockChangeCause
}

export interface PluginZones {
  readonly all: () => ZoneView[]
  /** Undefined where the land is not loaded. */
  readonly at: (position: Coordinates) => ZoneView | undefined
}

/** Who owns what on the island. The land need not be loaded. */
export interface PluginClaims {
  readonly at: (position: Coordinates) => ClaimView | undefined
  /** False where someone's claim, container or bed keeps this player out. */
  readonly allows: (player: PlayerRef, position: Coordinates) => boolean
}

/** It runs from the bedrock to the sky, and both corners are inside it. */
export interface ClaimView {
  /** A UUID. */
  readonly owner: string
  readonly ownerName: string
  readonly minX: number
  readonly minZ: number
  readonly maxX: number
  readonly maxZ: number
}
