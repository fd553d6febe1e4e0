import { SECOND } from '../../core/time'
import { ensure } from '../findings'
import type * as Public from '../types'
import type { ServerProcess } from './server-process'
import { Tester } from './tester'
import { TIMEOUT_MS } from './waiter'

/** The game rules that a scene switches off. */
export const DISABLED_GAME_RULES = [
  'creatureEvents',
  'creatureTraits',
  'doDaylightCycle',
  'doMobSpawning',
  'doPeopleSpawning',
  'doWeatherCycle',
  'generateStructures',
  'naturalRegeneration',
]

const DEATH_ANIMATION = 2 * SECOND

let testersSoFar = 0

/**
 * What one check plays in. The game is frozen at a clear noon, with spawning and healing off, so nothing happens but in the
 * ticks that the check sprints. Creatures are born plain, so their numbers are their line's.
 */
export class Scene implements Public.Scene {
  private readonly testers: Tester[] = []
  private readonly logStart: number

  constructor(
    protected readonly server: ServerProcess,
    /** The folder of content files, unless it is the shipped one. */
    readonly config: string | undefined,
  ) {
    this.logStart = server.log.length
  }

  get log(): string[] {
    return this.server.log.slice(this.logStart)
  }

  /** Undoes whatever the check before it did. */
  async open(): Promise<void> {
    if (!this.server.isRunning || this.server.config !== this.config) await this.server.restart({ config: this.config })
    await this.reset()
  }

  async close(): Promise<void> {
    await this.sendEveryoneAway()
  }

  /** A new player, who is an operator and has closed the starter menu. */
  async join(mode: 'survival' | 'creative' = 'survival'): Promise<Tester> {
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
    // The server refuses a name until it has noticed that its last connection is gone.
    const { name } = tester
    const countOf = (lines: readonly string[], news: string) =>
      lines.filter((line) => line.endsWith(`: ${name} ${news} the game`)).length
    await this.server.until(`${name} to be gone`, (lines) => countOf(lines, 'left') >= countOf(lines, 'joined'))
    return this.enter(tester.name)
  }

  /** Types a line at the console, once all that the players did has arrived, and waits until they see what it did. */
  async command(line: string, reply: RegExp): Promise<RegExpExecArray> {
    await Promise.all(this.online.map((tester) => tester.flush()))
    const match = await this.server.command(line, reply)
    await Promise.all(this.online.map((tester) => tester.settle()))
    return match
  }

  /** As `tester.sprint`, for every player, operator or not. */
  async sprint(ticks: number): Promise<void> {
    await this.command(`tick sprint ${Math.max(1, Math.ceil(ticks))}`, /Sprint completed/)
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
    await this.reset()
    return this.enter(name)
  }

  private get online(): Tester[] {
    return this.testers.filter(({ hasLeft }) => !hasLeft)
  }

  private async enter(name: string): Promise<Tester> {
    const tester = await Tester.join(this.server.port, name)
    this.testers.push(tester)
    return tester
  }

  private async sendEveryoneAway(): Promise<void> {
    await Promise.all(this.testers.splice(0).map((tester) => tester.leave()))
  }

  private async reset(): Promise<void> {
    const { server } = this
    await server.command('tick freeze', /The game is frozen/)
    for (const rule of DISABLED_GAME_RULES) {
      await server.command(`gamerule ${rule} false`, /is now set to/)
    }
    await server.command('time set noon', /Set the time/)
    await server.command('weather clear', /Set the weather/)
    await server.command('cs events stop', /Ended it|There is no herd/)
    await this.endRuns()
    await server.command('kill @e[type=!player]', /Killed/)
    await server.command(`tick sprint ${DEATH_ANIMATION}`, /Sprint completed/)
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
