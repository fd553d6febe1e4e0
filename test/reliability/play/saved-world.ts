import { cpSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'libsql'
import { RESETS } from '../../../src/game/guardians/waits'
import { blockName } from '../../../src/minecraft/block-states'
import { WorldStore } from '../../../src/plugin/store/world-store'
import { Column } from '../../../src/world/chunks/column'
import { decodeColumn } from '../../../src/world/chunks/column-codec'
import { scratchFolder } from '../../support/folders'
import { storedPlayer, storedWorld } from '../../support/saved-data'

/** What a world folder holds. It reads a copy, so that recovering from a crash is left to the next server. */
export class SavedWorld {
  readonly state
  private readonly resets
  private readonly players
  private readonly containers
  private readonly blocks

  /** It keeps the blocks at `cells`. */
  constructor(folder, cells) {
    const copy = scratchFolder()
    cpSync(folder, copy, { recursive: true })
    const store = WorldStore.inspect(copy)
    const database = new Database(join(copy, 'world.db'))
    const accounts = database.prepare('SELECT uuid, name FROM players').all()
    this.state = storedWorld(store)
    this.resets = store.read(RESETS)
    this.players = new Map(accounts.map(({ uuid, name }) => [name, { uuid, ...storedPlayer(store, uuid) }]))
    this.containers = store.loadContainers()
    this.blocks = cells.map(({ x, y, z }) =>
      blockName(new Column(decodeColumn(store.loadChunk(x >> 4, z >> 4))).blockAt(x, y, z)),
    )
    database.close()
    store.close()
    rmSync(copy, { recursive: true })
  }

  /** In a player's slots, on their cursor and in their mailbox. Finds count if a run that was called off left them. */
  owned(name, item) {
    const { slots, loose, mail, keepsFinds } = this.players.get(name)
    return countIn([...slots, ...loose, ...mail], item, keepsFinds)
  }

  /** For that zone's guardian. */
  isWaiting(name, zone) {
    const { wins, playtime } = this.players.get(name)
    const resets = new Map(this.resets).get(zone) ?? 0
    return wins.some((win) => win.zone === zone && win.backAt > playtime && win.resets >= resets)
  }

  xpOf(name) {
    return this.players.get(name).team[0].xp
  }

  /** Whether each of the cells holds this block. */
  placed(block) {
    return this.blocks.map((name) => name === block)
  }

  /** Wherever it may be. */
  total(item) {
    const players = [...this.players.values()].flatMap(({ slots, loose }) => [...slots, ...loose])
    const mail = [...this.players.values()].flatMap((player) => player.mail)
    const chests = this.containers.flatMap(({ saved }) => saved.slots)
    const ground = this.state.groundItems.map(({ stack }) => stack)
    return countIn([...players, ...mail, ...chests, ...ground], item) + this.placed(item).filter(Boolean).length
  }
}

function countIn(stacks, item, withFinds = false) {
  return stacks.reduce((sum, stack) => sum + (stack?.item === item && (withFinds || !stack.found) ? stack.count : 0), 0)
}
