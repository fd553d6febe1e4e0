import { setTimeout as sleep } from 'node:timers/promises'
import { NetworkDatabase } from '../../src/plugin/network/database'
import { freePort, Postgres } from '../../src/testing/harness/postgres'
import { ServerProcess } from '../../src/testing/harness/server-process'
import { CLI } from './cli'

let starting
const opened = []

afterAll(async () => {
  for (const each of opened.splice(0).reverse()) await each.close()
  await (await starting)?.close()
})

/** Closes it when the test file ends. */
export function closedAtEnd(thing) {
  opened.push(thing)
  return thing
}

/** An empty database, in a PostgreSQL that the test file has to itself. */
export async function newNetwork() {
  const postgres = await (starting ??= Postgres.start())
  const name = await postgres.createDatabase()
  const url = postgres.urlOf(name)
  return { postgres, name, url, query: closedAtEnd(new NetworkDatabase(url)).query }
}

/** A real server of the network, whose port stays the same over restarts. */
export async function serveInNetwork(url, name, { flags = {}, ...options } = {}) {
  const all = { network: url, 'server-name': name, port: await freePort(), 'view-distance': 2, ...flags }
  return closedAtEnd(await ServerProcess.start({ cli: CLI, seed: 1, ...options, flags: all }))
}

/** Returns what `probe` finds, once that is anything. */
export async function eventually(what, probe, timeoutMs = 30_000) {
  for (const deadline = Date.now() + timeoutMs; Date.now() < deadline; await sleep(25)) {
    const found = await probe()
    if (found) return found
  }
  throw new Error(`Waited in vain for ${what}`)
}
