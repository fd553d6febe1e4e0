import { startNetwork } from '../../src/plugin/network/start-network'
import { FakeClient } from './fake-client'
import { eventually } from './network'
import { Testbed } from './testbed'

const members = new Set()

afterEach(() => {
  for (const member of members) member.disconnect()
  members.clear()
})

export const uuidOf = (name) => new FakeClient(name, 0).uuid

/** A testbed in a network on a real PostgreSQL. It ticks by itself, as a real server does. */
export class Member {
  readonly warnings = []
  readonly failures = []
  network
  private closing
  private timer

  static async join(url, name, testbed = new Testbed()) {
    const member = new Member(url, name, testbed)
    await member.connect()
    return member
  }

  constructor(
    public url,
    readonly name,
    readonly testbed,
  ) {
    members.add(this)
  }

  get game() {
    return this.testbed.game
  }

  async connect() {
    const { testbed } = this
    this.closing = new AbortController()
    this.timer = setInterval(() => testbed.tick(), 20)
    const serv = { listeningPort: 25565, _server: { maxPlayers: 3 }, warn: (line) => this.warnings.push(line) }
    const fail = (error) => this.failures.push(error.message)
    const settings = { url: this.url, server_name: this.name }
    this.network = await startNetwork(testbed.server, settings, {
      serv,
      plugins: [],
      closing: this.closing.signal,
      fail,
    })
  }

  disconnect() {
    clearInterval(this.timer)
    this.closing?.abort()
  }

  /** Only what was committed survives. */
  crash() {
    this.disconnect()
    this.testbed.restart({ how: 'crash' })
  }

  async login(name, options = {}) {
    await this.testbed.server.admit({ uuid: options.uuid ?? uuidOf(name), name })
    return this.testbed.join(name, options)
  }

  /** Resolves once the database has them. */
  async logout(client) {
    this.testbed.leave(client)
    await this.letGo(client.uuid)
  }

  letGo(uuid) {
    const { leases } = this.game.saves.custody.ledger
    return eventually(`${this.name} to let go`, () => !leases.get(uuid).isOpen)
  }

  say(client, line) {
    return this.testbed.say(client, line)
  }
}
