import { createHash } from 'node:crypto'
import { readFileSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { FloorWork } from '../../src/plugin/chunks/floor-work'
import { WorldStore } from '../../src/plugin/store/world-store'
import { scratchFolder } from './folders'
import { kept } from './kept'

const SEED = 1

/** A real store whose commits do not wait for the disk. An empty folder gets a copy of a new world. */
export function claimUnsynced(folder) {
  if (readdirSync(folder).length === 0) writeFileSync(join(folder, 'world.db'), kept('a new world', newWorld))
  const store = WorldStore.claim(folder, SEED)
  store.connection.exec('PRAGMA world.synchronous = OFF')
  Object.assign(store.log, { sync() {}, syncInBackground: (done) => done() })
  return store
}

function newWorld() {
  const folder = scratchFolder()
  WorldStore.claim(folder, SEED).close()
  return readFileSync(join(folder, 'world.db'))
}

/** Builds and lights each chunk of a floor or an arena once, however many tests go there. */
export class KeptFloors extends FloorWork {
  private readonly hashes = new WeakMap()

  column(order, x, z) {
    const place = { ...order, world: undefined, raids: order.raids && this.hashOf(order.raids) }
    return kept(JSON.stringify([place, x, z]), () => super.column(order, x, z))
  }

  private hashOf(bytes) {
    if (!this.hashes.has(bytes)) this.hashes.set(bytes, createHash('sha1').update(bytes).digest('hex'))
    return this.hashes.get(bytes)
  }
}
