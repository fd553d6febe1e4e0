import { MessageChannel } from 'node:worker_threads'
import { UserError } from '../../core/user-error'
import type { Game } from '../../engine/game'
import { WORLD_LIMIT } from '../../engine/world/world'
import type { GameServer } from '../game-server'
import { gameFactsOf } from './game-facts'
import { answerLink } from './game-link'
import { WebThread } from './web-thread'

/** Holds the web map's port from before the world is opened, and serves the map once there is a game to show. */
export class WebServer {
  url = ''
  private game: Game | undefined
  private readonly channel = new MessageChannel()
  private readonly thread = new WebThread((error) => this.game?.logFault('the web map', error))

  static async open(host: string, port: number): Promise<WebServer> {
    const server = new WebServer()
    const outcome = await server.thread.call('listen', { host, port })
    if ('url' in outcome) return Object.assign(server, outcome)
    await server.close()
    throw new UserError(`Cannot serve the web map on ${host}:${port}: ${outcome.refusal}`)
  }

  async show(server: GameServer, metricsToken?: string): Promise<void> {
    const { port1, port2 } = this.channel
    this.game = server.game
    answerLink(port1, gameFactsOf(server), server)
    await this.thread.call('show', { port: port2, worldLimit: WORLD_LIMIT, metricsToken }, [port2])
  }

  async close(): Promise<void> {
    await this.thread.call('close', undefined)
    await this.thread.end()
    this.channel.port1.close()
  }
}
