import type { Player } from '../engine/entities/player'
import type { Game } from '../engine/game'
import { commit } from '../engine/saving/commit'
import { capturePlayer } from '../engine/saving/player-state'
import type { CommitScope } from '../engine/saving/saves'
import { containersIn } from '../game/containers/containers'
import { historyIn } from '../game/history/history'
import type { WorldLoaders } from './chunks/world-loaders'
import { writingWorld } from './store/faults'
import type { WorldStore } from './store/world-store'
import type { SyncGate } from './sync-gate'

/** An autosave takes this many players in a tick, so that a crowd's is spread over several. */
const PLAYERS_PER_TICK = 8
/** Each costs its commit a third of a millisecond to pack, so no more than this are left to pile up. */
const MAX_WAITING_CHUNKS = 32

/** Decides when the game is committed, and when its `on` listeners may hear of that. */
export class Committer {
  private autosavedAt = performance.now()
  /** Those whom the autosave under way has yet to reach. */
  private unsaved: Player[] = []
  private deliveries: (() => void)[] = []

  constructor(
    private readonly game: Game,
    private readonly store: WorldStore,
    private readonly loaders: WorldLoaders,
    private readonly gate: SyncGate,
  ) {}

  /** Data, chunks, containers and their history go in one transaction, since items move between them. */
  commit(among: CommitScope, isGuarded = true): void {
    const { game, store } = this
    const [chunks, containers, history] = [this.loaders.of(game.island), containersIn(game.island), historyIn(game)]
    const changes = { chunks: chunks.changes(), containers: containers.changes(), history: history.changes() }
    writingWorld(store.folder, () => commit(game, among, (data) => store.save({ data, ...changes })))
    for (const part of [chunks, containers, history]) part.noteSaved()
    this.gate.noteCommit({ isGuarded })
  }

  /** Commits all that has changed, and waits for the disk. */
  saveAll(): void {
    this.commit('all')
    this.gate.syncNow()
    this.autosavedAt = performance.now()
    this.unsaved = []
  }

  /** A tick's commit, if it has one. */
  commitWhatIsDue(autosaveMs: number): void {
    const { game } = this
    const { isCommitDue } = game.saves
    const isAutosaveDue = this.unsaved.length === 0 && performance.now() - this.autosavedAt >= autosaveMs
    if (isAutosaveDue) {
      this.autosavedAt = performance.now()
      this.unsaved = [...game.players.values()]
    }
    const players = this.unsaved.splice(0, PLAYERS_PER_TICK)
    for (const player of players) if (game.players.get(player.uuid) === player) capturePlayer(game, player)
    const hasBacklog = players.length > 0 || game.island.touchedChunks.size > MAX_WAITING_CHUNKS
    if (isAutosaveDue || isCommitDue || hasBacklog) this.commit(isAutosaveDue ? 'world' : 'dirty', isCommitDue)
  }

  /** Runs the listeners to what is on the disk by now. What they give is also saved before anyone hears of it. */
  deliverEvents(): void {
    const deliver = this.game.events.takeDelivery()
    this.gate.whenSynced(() => this.deliveries.push(deliver))
    for (const due of this.deliveries.splice(0)) due()
    if (this.game.saves.isCommitDue) this.commit('dirty')
  }
}
