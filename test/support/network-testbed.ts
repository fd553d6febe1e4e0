import { ENDER_CHEST } from '../../src/engine/items/ender-chest'
import { MAIL } from '../../src/engine/items/mail'
import { NetworkDatabase } from '../../src/plugin/network/database'
import { startNetwork } from '../../src/plugin/network/start-network'
import { FakeClient } from './fake-client'
import { eventually } from './network'
import { carried, Testbed } from './testbed'

const members = new Set()

afterEach(() => {
  const failures = [...members].flatMap((member) => member.failures)
  for (const member of members) member.disconnect()
  members.clear()
  expect(failures).toEqual([])
})

export const uuidOf = (name) => new FakeClient(name, 0).uuid

/** As counts by item, wherever they keep them. */
export const owned = (client) => carried(client, [...MAIL.of(client.player), ...ENDER_CHEST.of(client.player)])

/** A testbed in a network on a real PostgreSQL. It ticks by itself, as a real server does. */
export class Member {
  readonly warnings = []
  readonly failures = []
  accountMode = 'offline'
  /** More of the settings under `network`. */
  settings = {}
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
    const settings = { url: this.url, server_name: this.name, ...this.settings }
    this.network = await startNetwork(testbed.server, settings, {
      serv,
      accountMode: this.accountMode,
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
  async crash() {
    this.disconnect()
    this.testbed.restart({ how: 'crash' })
    // It spares the test the seconds of silence, which a heartbeat that is on its way must not begin anew.
    const database = new NetworkDatabase(this.url)
    await database.query('UPDATE servers SET run = NULL WHERE name = $1 AND run = $2', [
      this.name,
      this.network.registration.run,
    ])
    database.close()
  }

  async login(name, options = {}) {
    const end = await this.testbed.server.admit({ uuid: options.uuid ?? uuidOf(name), name })
    return this.testbed.join(name, options).finally(end)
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
