import type { Context, ServerControl } from '../../commands/command'
import { blockOf, clamp } from '../../core/geometry'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { applyInput, type Input } from '../../engine/inputs'
import { digOf } from '../../game/blocks/digging'
import { GAME_MODES } from '../../minecraft/game-modes'
import type { WorldLoaders } from '../chunks/world-loaders'
import type { SyncGate } from '../sync-gate'
import type { TickLoop } from '../tick-loop'
import type { Connection } from './connection'
import { Inbox } from './inbox'
import { sendJoinPackets } from './join-packets'
import { MoveRateLimit } from './move-rate-limit'
import { Outbox } from './outbox'
import type { SpawnInfo } from './packet-types'
import type { PlayerChanges } from './player-changes'
import { textNbt } from './text-nbt'
import type { EntityTracker } from './tracking/entity-tracker'
import { AdvancementView } from './views/advancement-view'
import { BlockEntityView } from './views/block-entity-view'
import { BorderView } from './views/border-view'
import { BossBarView } from './views/boss-bar-view'
import { ChunkView } from './views/chunk-view'
import { ClockView } from './views/clock-view'
import { EntityView } from './views/entity-view'
import { MinimapView } from './views/minimap-view'
import { OverlayView } from './views/overlay-view'
import { PassengerView } from './views/passenger-view'
import { PlayerListView } from './views/player-list-view'
import { PredictionView } from './views/prediction-view'
import { RecipeBookView } from './views/recipe-book-view'
import { SelfView } from './views/self-view'
import { SidebarView } from './views/sidebar-view'
import { SignEditorView } from './views/sign-editor-view'
import { StageView } from './views/stage-view'
import type { View } from './views/view'
import { ViewDistanceView } from './views/view-distance-view'
import { WeatherView } from './views/weather-view'
import { WindowView } from './views/window-view'

export interface SessionContext {
  readonly game: Game
  readonly control: ServerControl & { readonly ticks: TickLoop }
  readonly gate: SyncGate
  readonly loaders: WorldLoaders
  readonly sessions: Shared
  /** The server's, which shrinks while it is overloaded. */
  readonly viewDistance: () => number
}

/** What all sessions have in common. */
interface Shared {
  readonly byPlayer: ReadonlyMap<Player, Session>
  readonly tracker: EntityTracker
  readonly playerChanges: PlayerChanges
  takeChatToken(player: Player): boolean
}

const MIN_VIEW_DISTANCE = 2
const ALL_SKIN_PARTS = 0x7f

/** One player's connection: what came in and is waiting, and what they have been shown. */
export class Session {
  readonly game: Game
  readonly out: Outbox
  readonly inbox = new Inbox(this)
  readonly moveLimit = new MoveRateLimit(this)
  chunks: ChunkView
  readonly entities: EntityView
  readonly windows = new WindowView(this)
  readonly predictions = new PredictionView(this)
  readonly blockEntities = new BlockEntityView(this)
  networkTicks = 0
  skinParts: number
  /** How long the connection stays open once the player has left, for the client to hang up first. */
  lingerMs = 0
  private readonly playerList: View
  private readonly passengers: View
  private readonly viewDistance: ViewDistanceView
  private readonly bossBars = new BossBarView(this)
  private readonly signEditor = new SignEditorView(this)
  private readonly minimap = new MinimapView(this)
  private readonly sidebar = new SidebarView(this)
  private readonly stage = new StageView(this)
  private readonly border = new BorderView(this)
  private weather = new WeatherView(this)
  private readonly recipeBook = new RecipeBookView(this, this.windows.bookSettings)
  private readonly advancements = new AdvancementView(this)
  /** What a client forgets when it respawns. */
  private selfViews: View[] = []
  private respawnsSent: number
  private teleportSent: number | undefined
  private teleportConfirmed: number | undefined

  constructor(
    readonly connection: Connection,
    readonly player: Player,
    private readonly context: SessionContext,
  ) {
    this.game = context.game
    this.skinParts = skinPartsIn(connection)
    this.out = new Outbox(connection.output, context.gate, (where, error) => this.game.logFault(where, error))
    this.chunks = new ChunkView(player.world, context.loaders.of(player.world), this.out)
    const { byPlayer, tracker, playerChanges } = context.sessions
    this.entities = new EntityView(this, tracker)
    this.passengers = new PassengerView(this, tracker)
    this.playerList = new PlayerListView(this, byPlayer, playerChanges)
    this.viewDistance = new ViewDistanceView(this.out, context.viewDistance())
    this.respawnsSent = player.respawns
    this.out.send('login', {
      entityId: player.id,
      isHardcore: false,
      worldNames: [player.world.name],
      maxPlayers: 0,
      viewDistance: context.viewDistance(),
      simulationDistance: context.viewDistance(),
      reducedDebugInfo: false,
      enableRespawnScreen: true,
      doLimitedCrafting: false,
      worldState: this.worldState(),
      // No chat is passed on signed, so the client's warning about unverified messages would say nothing useful.
      enforcesSecureChat: true,
    })
    sendJoinPackets(this.out, player)
    this.enterWorld()
  }

  get isFrozen(): boolean {
    return this.context.control.ticks.isFrozen
  }

  get frozenSteps(): number {
    return this.context.control.ticks.frozenSteps
  }

  /** Until then, a client's moves are about the place that it has left. */
  get isTeleportConfirmed(): boolean {
    return this.teleportConfirmed === this.player.teleports
  }

  /** After lag, a client has finished digs that take the server a while yet. */
  get isBehindWithDigs(): boolean {
    return !this.isFrozen && digOf(this.player)?.isClaimed === true
  }

  get isChangingWorld(): boolean {
    return this.player.world !== this.chunks.world
  }

  get commandContext(): Context {
    const { game, player } = this
    return { game, server: this.context.control, sender: player, reply: (...text) => game.tell(player, ...text) }
  }

  skinPartsOf(other: Player): number {
    return this.context.sessions.byPlayer.get(other)?.skinParts ?? 0
  }

  takeChatToken(): boolean {
    return this.context.control.access.isOperator(this.player) || this.context.sessions.takeChatToken(this.player)
  }

  act(input: Input): void {
    applyInput(this.game, this.player, input)
  }

  confirmTeleport(id: number): void {
    if (id === this.teleportSent) this.teleportConfirmed = id
  }

  kick(reason: string): void {
    this.context.control.kick(this.player, reason)
  }

  sync(): void {
    const { player, out } = this
    this.networkTicks++
    this.skinParts = skinPartsIn(this.connection)
    this.predictions.sync()
    if (player.respawns !== this.respawnsSent || this.isChangingWorld) return this.respawn()
    this.playerList.sync()
    this.entities.syncArrivals()
    // A client that is still seated would take no notice of a new position.
    this.passengers.sync()
    const viewDistance = this.context.viewDistance()
    this.viewDistance.widen(viewDistance)
    if (
      !this.chunks.sync(
        player,
        clamp(this.connection.settings?.viewDistance ?? viewDistance, MIN_VIEW_DISTANCE, viewDistance),
      )
    )
      return
    this.viewDistance.narrow(viewDistance)
    if (this.teleportSent !== player.teleports) {
      this.teleportSent = player.teleports
      out.send('position', {
        ...player.position,
        yaw: player.yaw,
        pitch: player.pitch,
        flags: {},
        teleportId: player.teleports,
      })
    }
    this.blockEntities.sync()
    this.signEditor.sync()
    this.advancements.sync()
    // Seats again, for riders who were just shown or hidden. Health comes last, as bots take it to mean that all else has come.
    const { entities, passengers, windows, recipeBook, bossBars, minimap, sidebar, stage, border, selfViews } = this
    for (const view of [
      entities,
      passengers,
      windows,
      recipeBook,
      bossBars,
      minimap,
      sidebar,
      stage,
      border,
      this.weather,
      ...selfViews,
    ])
      view.sync()
  }

  close(reason?: string): void {
    if (reason !== undefined) this.out.send('kick_disconnect', { reason: textNbt(reason) })
    this.out.flush()
    this.entities.clear()
    this.chunks.close()
    const hangUp = () => this.connection.end()
    this.context.gate.whenSynced(this.lingerMs > 0 ? () => setTimeout(hangUp, this.lingerMs).unref() : hangUp)
  }

  private respawn(): void {
    this.respawnsSent = this.player.respawns
    if (this.isChangingWorld) this.weather = new WeatherView(this)
    // A respawn in the same world clears nothing on the client, so starting afresh takes saying so.
    this.entities.clear()
    this.chunks = this.chunks.startOver(this.player.world, this.context.loaders.of(this.player.world))
    this.windows.reset()
    this.out.send('respawn', { worldState: this.worldState(), copyMetadata: 0 })
    this.enterWorld()
  }

  private enterWorld(): void {
    this.selfViews = [new OverlayView(this), new ClockView(this), new SelfView(this)]
    this.out.send('difficulty', { difficulty: 'normal', difficultyLocked: true })
    this.out.send('spawn_position', { location: blockOf(this.player.world.spawn), angle: 0 })
    this.out.send('game_state_change', { reason: 'level_chunks_load_start', gameMode: 0 })
  }

  private worldState(): SpawnInfo {
    const { world, mode } = this.player
    const look = { hashedSeed: 0n, isDebug: false, isFlat: false, portalCooldown: 0 }
    return {
      dimension: 0,
      name: world.name,
      gamemode: mode,
      previousGamemode: GAME_MODES.indexOf(mode),
      ...look,
    }
  }
}

const skinPartsIn = ({ settings }: Connection): number => (settings?.skinParts ?? ALL_SKIN_PARTS) & ALL_SKIN_PARTS
