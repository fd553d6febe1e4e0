import { Plugins } from '../api/plugins'
import { type Access, accessIn, isChecked, PLAYER_NAME } from '../commands/access'
import type { ServerControl } from '../commands/command'
import { execute } from '../commands/dispatcher'
import { permissionWarnings } from '../commands/permission-warnings'
import type { Content } from '../content/content'
import { type Account, isNamed } from '../engine/accounts'
import { createGame } from '../engine/create-game'
import type { Player } from '../engine/entities/player'
import type { Game, GameSetup } from '../engine/game'
import { changeUuid, greet, join, leave } from '../engine/presence'
import { PLAYER_STATE } from '../engine/saving/player-state'
import { systemsOf } from '../engine/systems'
import { updateNeighbours } from '../engine/world/block-updates'
import { settleLight } from '../engine/world/lighting'
import { containersIn } from '../game/containers/containers'
import { wildCapsIn } from '../game/creatures/spawner'
import { FEATURES } from '../game/features'
import { openHistory } from '../game/history/history'
import { noteSeen } from '../game/moderation/last-seen'
import { openSites, planSites } from '../game/sites/sites'
import { colored, plainText } from '../minecraft/text'
import type { LayoutData } from '../zones/layout'
import { dropUntouchedSea } from './chunks/untouched-sea'
import { type Workers, WorldLoaders } from './chunks/world-loaders'
import { Committer } from './committer'
import { fitBorder } from './fit-border'
import { LoadShedder, type SheddingSettings } from './load-shedder'
import type { Connection } from './net/connection'
import { Session } from './net/session'
import { Sessions } from './net/sessions'
import { type ContentSupply, Reloader } from './reloader'
import { parsingData } from './store/faults'
import type { WorldStore } from './store/world-store'
import { SyncGate } from './sync-gate'
import { TickLoop } from './tick-loop'
import { reportContent } from './world-content'

/** What the game server needs from the process that it runs in. */
export interface Platform {
  readonly viewDistance: number
  readonly maxPlayers: number
  readonly shedding: SheddingSettings
  /** How often all that has changed is saved. A crash can take back this much of what is no reward. */
  readonly autosaveMs: number
  /** Undefined for the shipped content. */
  readonly configFolder: string | undefined
  readonly nextEntityId: () => number
  log(message: string): void
  readonly logFault: (where: string, error: unknown) => void
  /** An operator has asked for a stop. */
  requestStop(): void
  /** The game cannot go on. */
  fail(error: unknown): void
}

export interface WorldSetup {
  readonly content: Content
  readonly layout: LayoutData
  readonly trails?: GameSetup['trails']
  readonly store: WorldStore
  readonly workers: Workers
  readonly supply: ContentSupply
}

/** The way between a server and its network. */
export interface Door {
  /** Holds a player until they have joined, or the result is called. Rejects with a `UserError` for them to read. */
  admit(account: Account): Promise<() => void>
  /** Of those who have played under this name, in any letter case. Rejects as `admit` does. */
  uuidsNamed(name: string): Promise<string[]>
  /** Lets everyone go, after the last save. */
  close(): void
}

/** Runs one world for its clients. Each tick takes their input, moves the game on, saves, and sends once that is on the disk. */
export class GameServer implements ServerControl {
  readonly game: Game
  readonly access: Access
  readonly ticks: TickLoop
  readonly shedder: LoadShedder
  readonly reloader: Reloader
  readonly store: WorldStore
  readonly plugins = new Plugins(this)
  readonly sessions: Sessions
  door: Door | undefined
  /** In a network, seats are also kept for those who are on their way. */
  whyFull: ((login: Pick<Connection, 'uuid' | 'cookie'>) => string | undefined) | undefined
  private readonly workers: Workers
  private readonly loaders: WorldLoaders
  private readonly gate: SyncGate
  private readonly committer: Committer
  /** Set as the server closes. */
  private lastSave: 'synced' | 'failed' | undefined

  constructor(
    { content, layout, trails, store, workers, supply }: WorldSetup,
    private readonly platform: Platform,
  ) {
    const onFailure = (error: unknown) => platform.fail(error)
    this.store = store
    this.workers = workers
    this.loaders = new WorldLoaders(store, workers, onFailure)
    const { nextEntityId, logFault } = platform
    const setup = { seed: store.seed, content, layout, trails, store, instances: this.loaders, nextEntityId, logFault }
    this.game = parsingData(store.folder, () => createGame({ ...setup, wallClock: () => Date.now() }, FEATURES))
    for (const { at, saved } of store.loadContainers()) containersIn(this.game.island).restore(at, saved)
    const holdChunk = (x: number, z: number) => this.loaders.of(this.game.island).holdInBackground(x, z)
    openHistory(this.game, { store: store.history, holdChunk })
    const isImported = store.imported !== undefined
    openSites(this.game, { seed: store.seed, isImported, holdChunk, fit: (order) => workers.fit(order) })
    this.gate = new SyncGate(store.log, onFailure)
    this.committer = new Committer(this.game, store, this.loaders, this.gate)
    this.reloader = new Reloader(this.game, store, supply, () => this.save())
    this.access = parsingData(store.folder, () => accessIn(this.game).load())
    this.sessions = new Sessions(this.game)
    this.shedder = new LoadShedder(platform.shedding, platform.viewDistance, ({ wildShare }) => {
      wildCapsIn(this.game).share = wildShare
      platform.log(this.shedder.summary)
    })
    this.ticks = new TickLoop({
      receive: () => this.sessions.byPlayer.forEach(({ inbox }) => inbox.drain()),
      advance: () => this.advance(),
      publish: () => this.publish(),
      onTimed: (delay) => this.shedder.note(delay),
      onFailure,
    })
    this.game.events.during('announcement', ({ text }) => platform.log(plainText(text)))
    this.game.events.on('traded', ({ summary }) => platform.log(summary))
    this.game.events.on('rollbackEnded', ({ report }) => report.forEach((line) => platform.log(plainText(line))))
  }

  /** Loads the chunk in which players start, for good. That also shows that the workers are up. Then draws the border. */
  async loadStart(): Promise<void> {
    const { x, z } = this.game.layout.data.start
    const pinned = this.loaders.of(this.game.island).pin(x >> 4, z >> 4)
    planSites(this.game)
    await pinned
    fitBorder(this.game, this.store)
  }

  /** Drops the stored sea that nobody changed, while the world is served, and then draws the border in after it. */
  async shedSea(signal: AbortSignal): Promise<void> {
    await dropUntouchedSea(this.store, this.workers, signal)
    signal.throwIfAborted()
    // What was built since the last save must hold the border out too.
    this.save()
    fitBorder(this.game, this.store)
  }

  /** Why this account may not join now, if it may not. */
  refusalOf(account: Pick<Connection, 'name' | 'uuid' | 'address' | 'cookie'>): string | undefined {
    if (!PLAYER_NAME.test(account.name)) return 'A name is 1-16 letters, digits or "_"'
    const online = [...this.game.players.values()].filter(({ uuid }) => uuid !== account.uuid)
    if (online.some((player) => isNamed(player, account.name))) return 'Someone of that name is already playing'
    const { whyFull = () => (online.length >= this.platform.maxPlayers ? 'The server is full' : undefined) } = this
    return this.access.refusalOf(account) ?? (this.access.isOperator(account) ? undefined : whyFull(account))
  }

  /** As `Door.admit`, for the account and for any whose saved game it may take over. */
  async admit(account: Account): Promise<() => void> {
    const { door } = this
    if (!door) return () => undefined
    const end = await door.admit(account)
    const ends = [end]
    const endAll = () => ends.forEach((each) => each())
    try {
      const uuid = this.formerUuidOf(account) ?? (await this.formerUuidElsewhere(account, door))
      if (uuid === undefined) return end
      ends.push(await door.admit({ uuid, name: '' }))
      if (!this.store.hasPlayer(uuid) && !this.store.hasPlayer(account.uuid)) {
        // So that `formerUuidOf` finds it.
        this.game.saves.login(uuid, account.name)
        this.committer.commit('dirty')
      }
      return endAll
    } catch (error) {
      endAll()
      throw error
    }
  }

  connect(connection: Connection): Session {
    const { game, gate, loaders, sessions } = this
    // The earlier connection may have dropped unnoticed, and would keep its owner out until it timed out.
    const earlier = game.players.get(connection.uuid)
    if (earlier) this.kick(earlier, 'You logged in from another location')
    const player = this.enter(connection)
    noteSeen(game, player, connection.address)
    const viewDistance = () => this.shedder.service.viewDistance
    const session = new Session(connection, player, { game, control: this, gate, loaders, sessions, viewDistance })
    sessions.byPlayer.set(player, session)
    this.mention(player, 'joined the game')
    greet(game, player)
    return session
  }

  /** With no reason, the client has already gone. */
  kick(player: Player, reason?: string): void {
    const session = this.sessions.byPlayer.get(player)
    if (!session) return
    this.sessions.byPlayer.delete(player)
    if (reason !== undefined) this.platform.log(`${player.name} was disconnected: ${reason}`)
    leave(this.game, player)
    this.mention(player, 'left the game')
    try {
      this.committer.commit('dirty')
    } catch (error) {
      session.out.discard()
      this.platform.fail(error)
    }
    session.close(reason)
  }

  takeChatToken(player: Player): boolean {
    return this.sessions.byPlayer.get(player)?.takeChatToken() ?? false
  }

  log(message: string): void {
    this.platform.log(message)
  }

  async reportContent(): ReturnType<typeof reportContent> {
    const { files, warnings } = await reportContent(this.store, this.platform.configFolder, this.game.content)
    return { files, warnings: [...warnings, ...permissionWarnings(this.game)] }
  }

  runConsoleLine(line: string): void {
    execute(
      { game: this.game, server: this, sender: undefined, reply: (...text) => this.platform.log(plainText(text)) },
      line,
    )
  }

  save(): void {
    this.committer.saveAll()
  }

  /** Commits what is dirty at once, and resolves when that is on the disk. If the disk fails, the server stops instead. */
  commitDurably(): Promise<void> {
    this.committer.commit('dirty')
    return new Promise((resolve) => this.gate.whenSynced(resolve))
  }

  /** Acts once every reward so far is on the disk, for what tells of the game between ticks. If the disk fails, it never does. */
  whenSaved(act: () => void): void {
    if (this.lastSave) return this.lastSave === 'synced' ? act() : undefined
    try {
      if (this.game.saves.isCommitDue) this.committer.commit('dirty')
    } catch (error) {
      return this.platform.fail(error)
    }
    this.gate.whenSynced(act)
  }

  stop(): void {
    this.platform.requestStop()
  }

  /** Saves, and sends everyone away. If the save fails, nobody hears of what it would have kept. */
  close(reason: string): void {
    this.ticks.stop()
    this.game.events.emit('stopping', {})
    try {
      this.save()
      this.committer.deliverEvents()
      this.gate.syncNow()
      this.lastSave = 'synced'
    } catch (error) {
      this.lastSave = 'failed'
      this.gate.abandon()
      this.sessions.byPlayer.forEach(({ out }) => out.discard())
      throw error
    } finally {
      this.sessions.byPlayer.forEach((session) => session.close(reason))
      this.sessions.byPlayer.clear()
    }
    this.door?.close()
  }

  /** At its first login, a checked account takes over what was saved under its name while accounts were not checked. */
  private formerUuidOf({ uuid, name }: Account): string | undefined {
    const { store } = this
    const isNew = isChecked(uuid) && !store.hasPlayer(uuid)
    return isNew ? store.uuidsNamed(name).find((other) => !isChecked(other)) : undefined
  }

  /** For a checked account that is new to the whole network, whose name has played only on other servers. */
  private async formerUuidElsewhere({ uuid, name }: Account, door: Door): Promise<string | undefined> {
    if (!isChecked(uuid) || this.store.loadPlayerData(uuid).has(PLAYER_STATE.name)) return
    return (await door.uuidsNamed(name)).find((other) => !isChecked(other))
  }

  private enter(connection: Connection): Player {
    const { game, store } = this
    const { uuid, name } = connection
    const formerUuid = this.formerUuidOf(connection)
    parsingData(store.folder, () => game.saves.check(formerUuid ?? uuid))
    if (formerUuid !== undefined) {
      changeUuid(game, formerUuid, uuid)
      this.log(`${name} keeps what was saved under the unchecked ${formerUuid}`)
    }
    return join(game, connection)
  }

  /** Only the log hears all about someone who comes and goes in a loop. */
  private mention(player: Player, news: string): void {
    const line = `${player.name} ${news}`
    if (this.sessions.takeChatToken(player)) this.game.announce(colored('yellow', line))
    else this.platform.log(line)
  }

  private advance(): void {
    const { game, ticks } = this
    for (const system of systemsOf(game))
      ticks.stopwatch.measure(system.name, () => game.runSafely(system.name, () => system.run(game)))
  }

  private publish(): void {
    const { game, ticks } = this
    ticks.stopwatch.measure('neighbours', () => updateNeighbours(game))
    ticks.stopwatch.measure('lighting', () => game.runSafely('lighting', () => settleLight(game)))
    ticks.stopwatch.measure('saving', () => this.committer.commitWhatIsDue(this.platform.autosaveMs))
    ticks.stopwatch.measure('listeners', () => this.committer.deliverEvents())
    ticks.stopwatch.measure('sending', () => this.sessions.sync())
    this.plugins.takeTimes((part, milliseconds) => ticks.stopwatch.record(part, milliseconds))
  }
}
