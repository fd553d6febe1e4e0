import { setImmediate } from 'node:timers/promises'
import type { Content } from '../../../content/content'
import type { Zone } from '../../../content/zones-schema'
import type { Point } from '../../../core/geometry'
import { CliProcess } from '../../harness/cli-process'
import { Scene } from '../../harness/scene'
import type { ServerProcess } from '../../harness/server-process'
import type { Tester } from '../../harness/tester'
import type { Check, Finding } from '../../types'

/** In blocks. */
const NEARBY = 8

/** One of our own checks. Unlike a plugin's, it may read the content. */
export interface GameCheck extends Check {
  run(scene: GameScene): Promise<Finding[]>
}

/** A scene that knows the content, and its zones. */
export class GameScene extends Scene {
  private zoneCommand: CliProcess | undefined

  constructor(
    server: ServerProcess,
    config: string | undefined,
    /** That of `config`. */
    readonly content: Content,
  ) {
    super(server, config)
  }

  override async close(): Promise<void> {
    await super.close()
    await this.zoneCommand?.kill()
  }

  /** Like `restartWith`, but the server is killed, and saves nothing more. */
  async crashWith(tester: Tester): Promise<Tester> {
    await this.server.kill()
    return this.restartWith(tester)
  }

  /** As `command`, but the players are waited for only after the last line. */
  async commands(lines: readonly string[], reply: RegExp): Promise<void> {
    for (const line of lines.slice(0, -1)) await this.server.command(line, reply)
    for (const line of lines.slice(-1)) await this.command(line, reply)
  }

  /** A sprint that waits only until one player has seen it, for a check that takes thousands of them. */
  async step(tester: Tester, ticks: number): Promise<void> {
    const seen = tester.flush()
    // The bot's packets must be on their way before the console's line is.
    await setImmediate()
    await Promise.all([seen, this.server.command(`tick sprint ${ticks}`, /Sprint completed/)])
  }

  /** Takes a player to a zone's typical ground. False if the world has no such zone. */
  async visit(tester: Tester, zone: Zone): Promise<boolean> {
    const before = tester.seen.teleports.length
    const [, isMissing] = await tester.command(`/cs tp ${zone.id}`, /^Teleported|^(This world has no)/)
    if (isMissing) return false
    await tester.arrive(before)
    // An arrival is often at a chunk's edge, and a creature may come out on the other side of it.
    const { bot } = tester
    const corners = [-NEARBY, NEARBY].flatMap((x) => [-NEARBY, NEARBY].map((z) => bot.entity.position.offset(x, 0, z)))
    await tester.until('the land round the arrival', () => corners.every((corner) => bot.blockAt(corner)))
    return true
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
}
