import type { Content } from '../../content/content'
import type { Zone } from '../../content/zones-schema'
import type { Point } from '../../core/geometry'
import { SECOND } from '../../core/time'
import { ensure } from './check'
import { CliProcess } from '../harness/cli-process'
import type { ServerProcess } from '../harness/server-process'
import { Tester } from '../harness/tester'
import { TIMEOUT_MS } from '../harness/waiter'

/** The game rules that a scene switches off. */
export const DISABLED_GAME_RULES = ['doDaylightCycle', 'doMobSpawning', 'naturalRegeneration']

const BODIES_GO_AFTER = 2 * SECOND

let testersSoFar = 0

/**
 * What one check plays in. The game is frozen at noon, with spawning and healing off, so nothing happens but in the
 * ticks that the check sprints.
 */
export class Scene {
  private readonly testers: Tester[] = []
  private zoneCommand: CliProcess | undefined

  constructor(
    readonly content: Content,
    /** The folder that `content` came from, unless it is the shipped one. */
    readonly config: string | undefined,
    private readonly server: ServerProcess,
  ) {}

  /** Undoes whatever the check before it did. */
  async open(): Promise<void> {
    if (!this.server.isRunning || this.server.config !== this.config) await this.server.restart({ config: this.config })
    await this.standStill()
  }

  async close(): Promise<void> {
    await this.sendEveryoneAway()
    await this.zoneCommand?.kill()
  }

  /** A new player, who is an operator and has closed the starter menu. */
  async join(mode: 'survival' | 'creative'): Promise<Tester> {
    const name = `Tester${++testersSoFar}`
    await this.server.command(`op ${name}`, /a server operator/)
    const tester = await this.enter(name)
    await tester.closeMenu()
    await tester.command(`/gamemode ${mode}`, /^Set the game mode/)
    return tester
  }

  /** A new player, in survival, who is no operator. */
  async joinAsGuest(): Promise<Tester> {
    const tester = await this.enter(`Guest${++testersSoFar}`)
    await tester.closeMenu()
    return tester
  }

  async relog(tester: Tester): Promise<Tester> {
    await tester.leave()
    this.testers.splice(this.testers.indexOf(tester), 1)
    // The server refuses a name until it has noticed that its last connection is gone.
    await this.server.logged(`${tester.name} to be gone`, new RegExp(`${tester.name} left the game`))
    return this.enter(tester.name)
  }

  /** Types a line at the console, once all that the players did has arrived, and waits until they see what it did. */
  async command(line: string, reply: RegExp): Promise<void> {
    const settle = () => Promise.all(this.testers.map((tester) => tester.settle()))
    await settle()
    await this.server.command(line, reply)
    await settle()
  }

  /** As `tester.sprint`, for every player, operator or not. */
  sprint(ticks: number): Promise<void> {
    return this.command(`tick sprint ${Math.max(1, Math.ceil(ticks))}`, /Sprint completed/)
  }

  /** For what is built off the tick, such as an instance: ticks pass one at a time until it is there. */
  async tickUntil(isDone: () => unknown, otherwise: string): Promise<void> {
    const deadline = performance.now() + TIMEOUT_MS
    while (!isDone()) {
      ensure(performance.now() < deadline, otherwise)
      await this.sprint(1)
    }
  }

  /** Restarts the server, perhaps on other content, and brings a player back in. */
  async restartWith({ name }: Tester, config = this.config): Promise<Tester> {
    await this.sendEveryoneAway()
    await this.server.restart({ config })
    await this.standStill()
    return this.enter(name)
  }

  /** Takes a player to a zone's typical ground. False if the world has no such zone. */
  async visit(tester: Tester, zone: Zone): Promise<boolean> {
    const before = tester.seen.teleports.length
    const [, isMissing] = await tester.command(`/cs tp ${zone.id}`, /^Teleported|^(This world has no)/)
    if (!isMissing) await tester.arrive(before)
    return !isMissing
  }

  /** Takes a player to the first of these zones that the world has. */
  async visitFirst(tester: Tester, zones: readonly Zone[]): Promise<Zone | undefined> {
    for (const zone of zones) if (await this.visit(tester, zone)) return zone
    return undefined
  }

  /** The id of the zone at each place, as the `zone` command tells anyone. */
  async zonesAt(places: readonly Point[]): Promise<string[]> {
    const { cli, world } = this.server
    const command = (this.zoneCommand ??= new CliProcess(cli, 'zone', { world, config: this.config, json: true }))
    const answers = () => command.lines.filter((line) => line.startsWith('{'))
    const before = answers().length
    for (const { x, y, z } of places) command.write(`${x} ${y} ${z}`)
    await command.waiter.until('the zones of some places', () => answers().length === before + places.length)
    return answers()
      .slice(before)
      .map((line) => (JSON.parse(line) as { zone: string }).zone)
  }

  private async enter(name: string): Promise<Tester> {
    const tester = await Tester.join(this.server.port, name)
    this.testers.push(tester)
    return tester
  }

  private async sendEveryoneAway(): Promise<void> {
    await Promise.all(this.testers.splice(0).map((tester) => tester.leave()))
  }

  private async standStill(): Promise<void> {
    const { server } = this
    await server.command('tick freeze', /The game is frozen/)
    for (const rule of DISABLED_GAME_RULES) {
      await server.command(`gamerule ${rule} false`, /is now set to/)
    }
    await server.command('time set noon', /Set the time/)
    await this.endRuns()
    await server.command('kill @e[type=!player]', /Killed/)
    await server.command(`tick sprint ${BODIES_GO_AFTER}`, /Sprint completed/)
  }

  /** A run keeps its instance for a while after its players have gone. */
  private async endRuns(): Promise<void> {
    const { server } = this
    const from = server.log.length
    await server.command('cs runs', /Runs: /)
    await server.settle()
    const listing = server.log.slice(from).join('\n')
    for (const [, id] of listing.matchAll(/Run (\d+): /g)) {
      await server.command(`cs runs end ${id!}`, /Ended run/)
    }
  }
}
