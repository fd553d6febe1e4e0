import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { UserError } from '../../core/user-error'
import type { Game } from '../../engine/game'
import { Bus } from './bus'
import { differences, digestOf } from './content-digest'
import { DatabaseFailure, NetworkDatabase } from './database'
import { MEMBERSHIP, type Membership } from './membership'
import { migrate } from './migrations'
import { Fenced, Registration } from './registration'
import { HEARTBEAT_MS, listServers, type ServerEntry } from './servers'

export interface NetworkOptions {
  readonly url: string
  readonly name: string
  /** HOST:PORT, at which players reach this server. */
  readonly address: string
  readonly maxPlayers: number
  readonly plugins: readonly string[]
}

/** What the network needs from the server that it runs in. */
export interface NetworkHost {
  readonly game: Game
  commitDurably(): Promise<void>
  log(message: string): void
  warn(message: string): void
  /** This server may not go on. */
  fail(error: unknown): void
}

/** This server's place in a network. It keeps in touch beside the game, and no tick ever waits for it. */
export class Network {
  readonly name: string
  readonly bus: Bus
  readonly registration: Registration
  /** All of them, this one too, as of the last heartbeat. */
  servers: readonly ServerEntry[] = []
  /** Whether the last heartbeat was answered. */
  isReachable = false
  private hasClosed = false
  private readonly chores: (() => Promise<void> | void)[] = []
  private readonly warnings = new Map<string, string>()
  private content: ServerEntry['content']
  private hasBegun = false
  private isOutageLogged = false

  /** A world that is new to the network joins it, which needs the database. A member can start without it. */
  static async open(options: NetworkOptions, host: NetworkHost): Promise<Network> {
    const database = new NetworkDatabase(options.url)
    try {
      const membership = MEMBERSHIP.of(host.game).current ?? (await enrol(database, options.name, host))
      return new Network(options, host, database, membership)
    } catch (error) {
      database.close()
      throw error
    }
  }

  private constructor(
    private readonly options: NetworkOptions,
    readonly host: NetworkHost,
    readonly database: NetworkDatabase,
    membership: Membership,
  ) {
    const { game } = host
    this.name = options.name
    this.registration = new Registration(database, membership)
    this.bus = new Bus(database, this.name, game.logFault)
    this.content = digestOf(game.content, options.plugins)
    game.events.on('reloaded', () => (this.content = digestOf(game.content, options.plugins)))
  }

  /** Runs after each heartbeat that was answered, the first one too. A `DatabaseFailure` only puts it off to the next. */
  onHeartbeat(chore: () => Promise<void> | void): void {
    this.chores.push(chore)
  }

  /** Resolves after the first heartbeat, answered or not. Throws if the network will not have this server. */
  async start(): Promise<void> {
    await this.beat()
    this.keepBeating().catch((error: unknown) => this.host.fail(error))
  }

  /** For work that nobody waits for. The heartbeat reports an outage, and anything else is a bug. */
  inBackground(what: string, work: Promise<unknown>): void {
    work.catch((error: unknown) => {
      if (!(error instanceof DatabaseFailure) && !this.isClosed()) this.host.game.logFault(what, error)
    })
  }

  /** Says it once, and again only when it has changed. An empty one is not said. */
  warnOfChange(subject: string, warning: string): void {
    if (warning !== '' && this.warnings.get(subject) !== warning) this.host.warn(warning)
    this.warnings.set(subject, warning)
  }

  /** It can change during any wait, so ask again after each. */
  isClosed(): boolean {
    return this.hasClosed
  }

  close(): void {
    this.hasClosed = true
    this.bus.close()
    this.database.close()
  }

  private async keepBeating(): Promise<void> {
    while (!this.isClosed()) {
      await sleep(HEARTBEAT_MS, undefined, { ref: false })
      if (!this.isClosed()) await this.beat()
    }
  }

  private async beat(): Promise<void> {
    const listening = this.bus.keepListening()
    try {
      if (!this.hasBegun) {
        await migrate(this.database)
        this.noteRenewal(await this.registration.begin())
        await listening
        this.hasBegun = true
      }
      await this.sendLoad().catch(async (error: unknown) => {
        if (!(error instanceof Fenced)) throw error
        this.noteRenewal(await this.registration.renew())
        await this.sendLoad()
      })
      this.noteServers(await listServers(this.database.query))
    } catch (error) {
      if (this.isClosed()) return
      if (!(error instanceof DatabaseFailure)) throw error
      if (!this.isOutageLogged) this.host.warn(`${error.message}. Those online play on, and joins and hops wait`)
      this.isOutageLogged = true
      this.isReachable = false
      return
    }
    if (this.isOutageLogged) this.host.log("The network's database answers again")
    this.isOutageLogged = false
    this.isReachable = true
    for (const chore of this.chores) {
      const done = Promise.resolve().then(() => (this.isClosed() ? undefined : chore()))
      this.inBackground("the network's heartbeat", done)
      await done.catch(() => undefined)
    }
  }

  private noteRenewal(hasGoneBack: boolean): void {
    if (hasGoneBack)
      this.host.warn(
        "The network's database has gone back in time. Joins wait until every server has reported its players",
      )
  }

  private async sendLoad(): Promise<void> {
    const { address, maxPlayers } = this.options
    const names = [...this.host.game.players.values()].map(({ name }) => name)
    await this.registration.write(
      { changes: 'seen_at = now(), address = $4, players = $5, max_players = $6, content = $7, online = $8' },
      [address, names.length, maxPlayers, JSON.stringify(this.content), names],
    )
  }

  private noteServers(servers: readonly ServerEntry[]): void {
    this.servers = servers
    const peers = servers.filter(({ name, isReleased }) => name !== this.name && !isReleased)
    this.registration.membership.peers = peers.map(({ name, world }) => ({ name, world }))
    for (const { name, isUp, mustReport } of peers) {
      const warning = `All joins wait for the server "${name}" to report its players, and it is down. Start it, or release it`
      this.warnOfChange(`report of ${name}`, mustReport && !isUp ? warning : '')
    }
    for (const { name, content } of peers.filter(({ isUp }) => isUp)) {
      const parts = differences(this.content, content).join(', ')
      this.warnOfChange(
        `content of ${name}`,
        parts &&
          `This server's content differs from that of "${name}" in: ${parts}. What it does not know of a player's is kept`,
      )
    }
  }
}

/** The world knows that it is a member before the database has anything of its, so a crash cannot leave a player in both. */
async function enrol(database: NetworkDatabase, name: string, host: NetworkHost): Promise<Membership> {
  await migrate(database)
  const [{ id: network }] = (await database.query<{ id: string }>(
    'UPDATE network SET id = coalesce(id, gen_random_uuid()) RETURNING id',
  )) as [{ id: string }]
  if (MEMBERSHIP.of(host.game).left.includes(network)) {
    throw new UserError(
      'This world left that network with copies of its players. It cannot join it again, since they would have everything twice',
    )
  }
  if ((await listServers(database.query)).some((server) => server.name === name && !server.isReleased))
    throw new UserError(`Another world is the network's server "${name}". Choose another name, or serve that world`)
  const current = { network, world: randomUUID(), name, writes: 0, peers: [] }
  MEMBERSHIP.update(host.game, (saved) => (saved.current = current))
  await host.commitDurably()
  host.log(`This world joins the network as "${name}"`)
  return current
}
