import { Cable } from '../support/cable'
import { FakeClient } from '../support/fake-client'
import { closedAtEnd, eventually, newNetwork } from '../support/network'
import { Member } from '../support/network-testbed'
import { Testbed } from '../support/testbed'

const running = new Set<Peer>()
let lastEntityId = 1_000_000

afterEach(() => running.clear())

/** A member with a line of its own to the database, whose logins are screened as a real server's are. */
export class Peer extends Member {
  cable

  constructor(
    readonly database,
    name,
    testbed = new Testbed(),
  ) {
    super(undefined, name, testbed)
    this.settings = { public_address: `${name}.example:25570` }
  }

  get access() {
    return this.testbed.server.access
  }

  async start() {
    const { postgres, name } = this.database
    this.cable ??= closedAtEnd(await Cable.to(postgres.port))
    this.url = postgres.urlOf(name, this.cable.port)
    await this.connect()
    running.add(this)
    return this
  }

  async kill() {
    running.delete(this)
    this.testbed.tick()
    // Its own line may be cut.
    this.url = this.database.url
    await this.crash()
  }

  cut() {
    running.delete(this)
    this.cable.cut()
  }

  /** Resolves with the client, or with why they were refused. */
  async logIn(name, details = {}) {
    const { server } = this.testbed
    const client = Object.assign(new FakeClient(name, ++lastEntityId), details)
    const refusal = server.refusalOf(client)
    if (refusal) return refusal
    await server.admit(client)
    client.session = server.connect(client)
    return client
  }

  console(line) {
    this.testbed.server.runConsoleLine(line)
  }
}

/** Servers that know of each other. Each is a name, or a name and what else it differs in. */
export async function startPeers(...servers) {
  const database = await newNetwork()
  const started = []
  for (const [name, changes] of servers.map((each) => [each].flat()))
    started.push(await Object.assign(new Peer(database, name), changes).start())
  await beat(2)
  return started
}

/** Saves waiting a second for each heartbeat. */
export async function beat(times = 1) {
  for (let time = 0; time < times; time++) for (const { network } of running) await network.beat()
}

export const until = (what, probe) => eventually(what, async () => (await beat(), probe()), 15_000)

/** Runs a command, and waits for a line of chat that matches. */
export function say(client, line, reply) {
  const before = client.chat.length
  client.send('chat_command', { command: line.slice(1) })
  return until(`${reply} after ${line}`, () => client.chat.slice(before).find((text) => reply.test(text)))
}
