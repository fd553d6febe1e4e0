import { setImmediate } from 'node:timers/promises'
import { Entity } from '../../src/engine/entities/entity'
import { Game } from '../../src/engine/game'
import { World } from '../../src/engine/world/world'
import { profileOf } from '../../src/game/creatures/profile'
import { summon } from '../../src/game/creatures/spawner'
import { loadContent } from '../../src/game/load-content'
import { GameServer } from '../../src/plugin/game-server'
import { encode } from '../../src/plugin/net/encode'
import { sheddingSchema } from '../../src/plugin/settings'
import { Column } from '../../src/world/chunks/column'
import { decodeColumn } from '../../src/world/chunks/column-codec'
import { chunkKey } from '../../src/world/terrain'
import { fitStructure } from '../../src/zones/building/fitting'
import { BlockSurvey } from '../../src/zones/tagging/sites/block-survey'
import { FakeClient } from './fake-client'
import { scratchFolder } from './folders'
import { frozen, kept } from './kept'
import { Strips } from './strips'
import { claimUnsynced, KeptFloors } from './testbed-shortcuts'

export const shipped = kept('the shipped content', () => frozen(loadContent()))

// From any of these the whole game can be reached, which is too much for a failed assertion to print.
for (const { prototype } of [Entity, World, Game]) {
  prototype.toJSON = function () {
    return `${this.constructor.name} ${this.name ?? ''}`
  }
}

const open = new Set<Testbed>()

afterEach(() => {
  const faults = [...open].flatMap((testbed) => testbed.faults)
  open.forEach((testbed) => testbed.store.close())
  open.clear()
  if (faults.length > 0) throw faults[0]
})

/**
 * The whole server on a flat world, with no sockets, threads or timers. A test ticks it by hand, and fails on any fault
 * that the server contained. Spawning, people and building start switched off, creatures are born plain, and it stays a clear noon.
 */
export class Testbed {
  readonly folder = scratchFolder()
  readonly faults = []
  readonly log = []
  strips
  store
  server
  workers
  /** The folder that a reload reads. */
  config
  private clients = []
  private lastEntityId = 0

  /** `putWorld` fills the folder with a saved world, which is then left as it is. */
  constructor(content = shipped, putWorld?) {
    this.strips = new Strips(content)
    putWorld?.(this.folder)
    this.start(content)
    open.add(this)
    if (putWorld) return
    Object.assign(this.game.gamerules, { generateStructures: false, doPeopleSpawning: false })
    Object.assign(this.game.gamerules, { creatureTraits: false, doMobSpawning: false, doDaylightCycle: false })
    Object.assign(this.game.gamerules, { doWeatherCycle: false, creatureEvents: false })
    this.game.hour = 6000
  }

  get game() {
    return this.server.game
  }

  /** Joins an operator who is past the grace period and has closed the starter menu. */
  async join(name = 'Ada', { isOperator = true, isNew = false, uuid = undefined, address = undefined } = {}) {
    const client = new FakeClient(name, ++this.lastEntityId)
    if (uuid) client.uuid = uuid
    if (address) client.address = address
    if (isOperator) this.server.access.operators.add({ name })
    client.session = this.server.connect(client)
    this.clients.push(client)
    if (!isNew) client.player.playtime = Math.max(client.player.playtime, this.game.rules.hazards.temperature.grace)
    if (!isNew) client.player.window = undefined
    await this.settle()
    return client
  }

  leave(client) {
    this.server.kick(client.player)
  }

  /** With `how` 'crash', only what was already committed survives. */
  restart({ content = this.game.content, how = 'stop' } = {}) {
    if (how === 'stop') this.server.close('Server closed')
    this.store.close()
    this.clients = []
    const { generateStructures, doPeopleSpawning } = this.game.gamerules
    this.start(content)
    Object.assign(this.game.gamerules, { generateStructures, doPeopleSpawning })
  }

  /** Runs a command, and returns what the client was told. */
  async say(client, line) {
    const before = client.chat.length
    client.send('chat_command', { command: line.slice(1) })
    await this.settle()
    return client.chat.slice(before)
  }

  /** Lets inputs, chunks and teleports through, with the game's clocks standing still. */
  async settle() {
    const advance = jest.spyOn(this.server, 'advance').mockImplementation()
    const backlog = () => this.clients.reduce((sum, { session }) => sum + session.inbox.waiting.length, 0)
    for (let round = 0; round < 6; round++) {
      // A tick takes in only so many packets.
      let before
      do {
        before = backlog()
        this.tick()
      } while (backlog() > 0 && backlog() < before)
      await setImmediate()
      for (const client of this.clients) client.session.confirmTeleport(client.player.teleports)
    }
    advance.mockRestore()
  }

  tick(ticks = 1) {
    for (let tick = 0; tick < ticks; tick++) this.server.ticks.runOnce()
  }

  /** Returns how many ticks it took, or Infinity. */
  tickUntil(isDone, most) {
    for (let ticks = 0; ticks <= most; ticks++, this.tick()) if (isDone()) return ticks
    return Infinity
  }

  /** Changes the terrain itself, and so undoes what players did to those chunks. */
  fill(block, from, to = from, biome?) {
    for (const [x, z] of this.strips.fill(block, from, to, biome)) {
      const { columns } = this.game.island
      if (columns.has(chunkKey(x, z))) columns.set(chunkKey(x, z), new Column(this.strips.columnAt(x, z)))
    }
  }

  summon(line, level, [x, y, z]) {
    const { content } = this.game
    return summon(
      this.game,
      profileOf(content.lines.get(line), level, content),
      { x, y, z },
      this.game.locate({ x, y, z }).zone,
    )
  }

  private start(content) {
    this.store = claimUnsynced(this.folder)
    // A chunk's real packet has tests of its own. This stand-in only says which chunk went when.
    const standIn = (x, z) => encode('chunk_biomes', { biomes: [{ position: { x, z }, data: Buffer.alloc(0) }] })
    const floors = new KeptFloors()
    const columnAt = (x, z, floor) => (floor ? floors.column(floor, x, z) : this.strips.columnAt(x, z))
    const build = async ({ x, z, floor, stored }) => ({
      data: stored ? decodeColumn(stored) : columnAt(x, z, floor),
      frame: standIn(x, z),
    })
    const fit = async (order) => fitStructure(new BlockSurvey(this.strips), order)
    this.workers = { capacity: 8, build, fit, plan: async (order) => floors.plan(order) }
    const { workers } = this
    const configOf = () => this.config
    const supply = { load: () => loadContent(this.config), tag: async (edited) => new Strips(edited).layout }
    this.server = new GameServer(
      { content, layout: new Strips(content).layout, store: this.store, workers: this.workers, supply },
      {
        viewDistance: 5,
        maxPlayers: 3,
        // Ticks that are run by hand are not timed, so nothing is shed unless a test says that they were late.
        shedding: sheddingSchema.parse({}),
        // What a crash keeps must not depend on how fast the machine is.
        autosaveMs: Infinity,
        get configFolder() {
          return configOf()
        },
        nextEntityId: () => ++this.lastEntityId,
        log: (line) => this.log.push(line),
        logFault: (_, error) => this.faults.push(error),
        requestStop: () => this.log.push('(stop requested)'),
        // As in a real stop, chunks that were still on order fail unheard.
        fail: (error) => void (workers === this.workers && this.faults.push(error)),
      },
    )
  }
}

/** Everything that a player carries, and any stacks besides, as counts by item. */
export function carried({ player: { inventory } }, besides = []) {
  const counts = {}
  for (const stack of [...inventory.slots, ...inventory.loose, ...besides])
    if (stack) counts[stack.item] = (counts[stack.item] ?? 0) + stack.count
  return counts
}

/** Sends a click that predicts nothing. */
export function click(client, slot, { mode = 0, button = 0 } = {}) {
  const windowId = client.player.window ? client.packets('open_window').at(-1).windowId : 0
  client.send('window_click', {
    windowId,
    stateId: -1,
    slot,
    mouseButton: button,
    mode,
    changedSlots: [],
    cursorItem: { itemCount: 0 },
  })
}

/** Gives gear, and puts it on with a right click. */
export async function wear(testbed, client, items) {
  for (const item of items) {
    await testbed.say(client, `/cs give @s ${item}`)
    client.send('held_item_slot', { slotId: client.player.inventory.slots.findIndex((stack) => stack?.item === item) })
    client.send('use_item', { hand: 0, sequence: 1 })
    await testbed.settle()
  }
}

export const hit = (client, mob) => client.send('use_entity', { target: mob.id, mouse: 1 })
