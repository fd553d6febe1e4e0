/// <reference types="node" preserve="true" />
import type { EventEmitter } from 'node:events'
import type {
  BlockChangeCause,
  BlockView,
  ChatText,
  Coordinates,
  CreatureView,
  DamageCause,
  EntityView,
  MobView,
  PlayerView,
  ZoneView,
} from './views'
import type { GatheringView, ZoneSky } from './weather'

/** `on`, `once` and `off` are Node's. A listener hears of an event once its tick's save is on the disk. */
export interface PluginEvents extends EventEmitter<GameEvents> {
  /**
   * Hears of an act that is yet to happen. It must decide at once: after an `await`, the act has gone ahead. If it
   * throws, the act is refused. Returns a function that removes it.
   */
  readonly before: <Name extends keyof BeforeEvents>(
    name: Name,
    listener: (event: BeforeEvent<Name>) => unknown,
  ) => () => void
}

export type BeforeEvent<Name extends keyof BeforeEvents> = BeforeEvents[Name] & {
  /** Stops the act. The player who tried it is told the reason. */
  readonly cancel: (reason?: ChatText) => void
}

/** What `before` can cancel. A field that is not `readonly` may be changed. */
export interface BeforeEvents {
  /** A line of ordinary chat. */
  chat: { readonly player: PlayerView; message: string }
  /** Any way of talking, so also `/me`, `/say`, `/msg` and party chat. Ordinary chat is then asked about as `chat`. */
  talk: {
    readonly player: PlayerView
    readonly channel: 'public' | 'private' | 'party' | 'nickname' | 'sign'
    message: string
  }
  /** `permission`, such as `cs.leave`, tells which command it is, however it was typed. The console is not asked about. */
  command: { readonly player: PlayerView; readonly line: string; readonly permission: string }
  /** Any digging or building at a place. It is asked as a dig starts, and again before the change. */
  build: { readonly player: PlayerView; readonly position: Coordinates }
  blockBreak: BlockEvent
  /** Once for each block, so twice for a door. */
  blockPlace: BlockEvent
  /** A right click on a block that does something. */
  blockUse: BlockEvent
  itemUse: { readonly player: PlayerView; readonly item: string }
  /** A player's own blow. The victim is a player only under the `pvp` rule. */
  attack: { readonly player: PlayerView; readonly victim: EntityView }
  /** The amount is before armour. `/kill` and the void are not asked about, and nobody is told a reason. */
  damage: { readonly victim: EntityView; amount: number } & DamageOrigin
  /** A player is about to get on their own creature. */
  mount: { readonly player: PlayerView; readonly creature: MobView }
  /** An orb has hit. If this is cancelled, the orb comes back. */
  catch: { readonly player: PlayerView; readonly creature: MobView }
  /** Both players have confirmed. If this is cancelled, both are told the reason, and their window stays open. */
  trade: { readonly sides: readonly TradeSideView[] }
  /** The second player has accepted the first's invitation. `level` is that of both teams, if they are levelled. */
  duel: { readonly players: readonly PlayerView[]; readonly level: number | undefined }
}

/** The arguments of each event's listeners. */
export interface GameEvents {
  playerJoined: [{ readonly player: PlayerView }]
  playerLeft: [{ readonly player: PlayerView }]
  playerDied: [{ readonly player: PlayerView; readonly message: string } & DamageOrigin]
  playerRespawned: [{ readonly player: PlayerView }]
  playerMounted: [{ readonly player: PlayerView }]
  /** For any reason, a teleport among them. */
  playerDismounted: [{ readonly player: PlayerView }]
  /** A line of public chat, as it was shown. */
  chatted: [{ readonly player: PlayerView; readonly message: string }]
  zoneEntered: [{ readonly player: PlayerView; readonly zone: ZoneView }]
  /** `player` is undefined unless they dug this very block. */
  blockBroken: [{ readonly player: PlayerView | undefined; readonly block: BlockView }]
  blockPlaced: [BlockEvent]
  /** For any reason, on the island. */
  blockChanged: [{ readonly before: BlockView; readonly after: BlockView; readonly cause: BlockChangeCause }]
  itemPickedUp: [{ readonly player: PlayerView; readonly item: string; readonly count: number }]
  itemConsumed: [{ readonly player: PlayerView; readonly item: string }]
  /** The amount is the health that was lost. */
  damaged: [{ readonly victim: EntityView; readonly amount: number } & DamageOrigin]
  mobDied: [{ readonly mob: MobView } & DamageOrigin]
  creatureSpawned: [{ readonly creature: MobView; readonly zone: ZoneView }]
  /** A bite was reeled in, and was one or the other. */
  fished: [
    {
      readonly player: PlayerView
      readonly item: { readonly item: string; readonly count: number } | undefined
      readonly creature: MobView | undefined
    },
  ]
  creatureCaught: [{ readonly player: PlayerView; readonly creature: CreatureView }]
  /** A trainer has told their creature what to do. */
  orderGiven: [{ readonly player: PlayerView; readonly order: 'move' | 'send_in' | 'call_back' | 'swap' }]
  /** The winners are UUIDs. */
  guardianBeaten: [{ readonly zone: ZoneView; readonly winners: readonly string[] }]
  traded: [{ readonly sides: readonly TradeSideView[] }]
  duelStarted: [{ readonly players: readonly PlayerView[] }]
  /** There is no winner of a draw, or of a duel that was called off. */
  duelEnded: [
    { readonly players: readonly PlayerView[]; readonly winner: EntityView | undefined; readonly reason: DuelEnding },
  ]
  /** A guardian's fight has entered the phase of this name. */
  guardianPhase: [{ readonly zone: ZoneView; readonly name: string }]
  weatherChanged: [{ readonly zone: ZoneView; readonly sky: ZoneSky }]
  /** A herd or an outbreak. */
  gatheringStarted: [GatheringView]
  gatheringEnded: [GatheringView]
  /** By a knockout, whether or not it paid a prize. */
  trainerBeaten: [{ readonly player: PlayerView; readonly zone: ZoneView; readonly rank: string }]
  /** `quest` is its id in people.json. */
  questDone: [{ readonly player: PlayerView; readonly zone: ZoneView; readonly quest: string }]
  /** With the camp's trader. */
  dealMade: [{ readonly player: PlayerView; readonly paid: StackView; readonly got: StackView }]
  /** Also at a login, for what they did before the advancement existed. */
  advancementEarned: [{ readonly player: PlayerView; readonly id: string; readonly title: string }]
  /** Their first win of the final fight. */
  islandFinished: [{ readonly player: PlayerView }]
  /** A player has had their share of a landmark's chest. The position is that of its doorstep. */
  landmarkLooted: [
    {
      readonly player: PlayerView
      readonly name: string
      readonly position: Coordinates
      readonly loot: readonly StackView[]
    },
  ]
  runEnded: [{ readonly run: number }]
  /** The content files were read again. */
  reloaded: [object]
  /** What a listener changes before its first `await` is still saved. */
  stopping: [object]
}

export interface BlockEvent {
  readonly player: PlayerView
  readonly block: BlockView
}

/** What one player gives in a trade. */
export interface TradeSideView {
  readonly player: PlayerView
  readonly creatures: readonly CreatureView[]
  readonly items: readonly StackView[]
}

export type DuelEnding =
  'knockout' | 'time' | 'gave_up' | 'logged_out' | 'died' | 'strayed' | 'no_creature' | 'called_off'

export interface DamageOrigin {
  readonly type: DamageCause
  readonly attacker: EntityView | undefined
}

export interface StackView {
  readonly item: string
  readonly count: number
}
