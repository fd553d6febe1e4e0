import { EventEmitter } from 'node:events'
import { Session as Inspector } from 'node:inspector/promises'
import { Socket } from 'node:net'
import { Worker } from 'node:worker_threads'
import type { HostServer } from '../plugin/host/types'
import type { Census } from './heap-census'

// Loaded into a server ahead of its own code, with --expose-gc. It answers each message with what is still in memory.

type Class<Instance = unknown> = abstract new (...parameters: never[]) => Instance

/** The inspector answers only with descriptions, so objects come back from it through a global. */
const shared = globalThis as { probed?: object[] }

process.on('message', () => void report())

async function report(): Promise<void> {
  const counts = await countAll()
  gc!()
  // Chunks are kept in buffers, outside the heap proper.
  const { heapUsed, arrayBuffers } = process.memoryUsage()
  console.log(`In memory: ${JSON.stringify({ bytes: heapUsed + arrayBuffers, counts } satisfies Census)}`)
}

async function countAll(): Promise<Census['counts']> {
  const { lifecycles } = await import('../plugin/lifecycles.js')
  const kinds: Record<string, Class> = {
    players: (await import('../engine/entities/player.js')).Player,
    sessions: (await import('../plugin/net/session.js')).Session,
    entities: (await import('../engine/entities/entity.js')).Entity,
    worlds: (await import('../engine/world/world.js')).World,
    runs: (await import('../game/runs/run.js')).Run,
    chunks: (await import('../world/chunks/column.js')).Column,
    // Each content has one catalogue.
    contents: (await import('../content/item-catalog.js')).ItemCatalog,
    layouts: (await import('../zones/layout.js')).ZoneLayout,
    hostClients: (await import('minecraft-protocol')).Client,
    emitters: EventEmitter,
    sockets: Socket,
    threads: Worker,
  }
  const objects = await liveObjects()
  // The prototype of a subclass is no instance.
  const all = <Instance>(kind: Class<Instance>) =>
    objects.filter((object) => object instanceof kind && !Object.hasOwn(object, 'constructor')) as Instance[]
  const emitters = all(EventEmitter)
  const host = emitters.find((emitter) => lifecycles.has(emitter as HostServer)) as HostServer
  const { game } = lifecycles.get(host)!.running!
  return {
    ...Object.fromEntries(Object.entries(kinds).map(([name, kind]) => [name, all(kind).length])),
    loadedChunks: game.island.columns.size,
    hostEntries: entriesIn(host) + entriesIn(host._server),
    hostPlayerCount: (host._server as { playerCount?: number }).playerCount!,
    // Even those that do not keep the process alive, which `process.getActiveResourcesInfo` leaves out.
    timers: all(timerClass()).filter(({ _destroyed }) => !_destroyed).length,
    listeners: emitters.reduce((sum, emitter) => sum + listenersOn(emitter), 0),
    processListeners: listenersOn(process),
    hostListeners: listenersOn(host) + listenersOn(host._server),
    gameListeners: game.events.listenerCount,
  }
}

/** All that survives a collection. `v8.queryObjects` would take seconds for each class, and give only a count. */
async function liveObjects(): Promise<object[]> {
  const inspector = new Inspector()
  inspector.connect()
  const { result } = await inspector.post('Runtime.evaluate', { expression: 'Object.prototype' })
  const { objects } = await inspector.post('Runtime.queryObjects', { prototypeObjectId: result.objectId! })
  const functionDeclaration = 'function () { globalThis.probed = this }'
  await inspector.post('Runtime.callFunctionOn', { objectId: objects.objectId, functionDeclaration })
  inspector.disconnect()
  const { probed } = shared
  delete shared.probed
  return probed!
}

function timerClass() {
  const sample = setTimeout(() => undefined)
  clearTimeout(sample)
  return sample.constructor as Class<{ _destroyed: boolean }>
}

function listenersOn(emitter: NodeJS.EventEmitter): number {
  return emitter.eventNames().reduce((sum: number, event) => sum + emitter.listenerCount(event), 0)
}

/** Of all its lists and tables, such as `players`, `entities`, `uuidToPlayer` and `clients`. */
function entriesIn(owner: object): number {
  const sizeOf = (value: unknown) =>
    value instanceof Map || value instanceof Set ? value.size : Object.keys(value ?? {}).length
  return Object.values(owner).reduce((sum: number, value) => sum + (typeof value === 'object' ? sizeOf(value) : 0), 0)
}
