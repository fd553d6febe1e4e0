import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import type { FastifyInstance } from 'fastify'
import { UserError } from '../../core/user-error'
import type { GameServer } from '../../plugin/game-server'
import { webRoutes } from './routes'

/** Holds the web map's port from before the world is opened, and serves the map once there is a game to show. */
export class WebServer {
  private routes: FastifyInstance | undefined
  private readonly http = createServer((request, response) => {
    if (this.routes) this.routes.routing(request, response)
    else response.writeHead(503, { 'content-type': 'text/plain', refresh: '2' }).end('The server is starting')
  })

  static async open(host: string, port: number): Promise<WebServer> {
    const server = new WebServer()
    await once(server.http.listen(port, host), 'listening').catch((error: unknown) => {
      const { code, message } = error as NodeJS.ErrnoException
      const cause = code === 'EADDRINUSE' ? 'the port is in use. Choose another, or --web 0 for any free one' : message
      throw new UserError(`Cannot serve the web map on ${host}:${port}: ${cause}`)
    })
    return server
  }

  get url(): string {
    const { address, family, port } = this.http.address() as AddressInfo
    return `http://${family === 'IPv6' ? `[${address}]` : address}:${port}/`
  }

  async show(server: GameServer): Promise<void> {
    const routes = webRoutes(server)
    await routes.ready()
    this.routes = routes
    // Such as running out of sockets, which is no reason to stop the game.
    this.http.on('error', (error) => server.game.events.emit('fault', { where: 'the web map', error }))
  }

  async close(): Promise<void> {
    this.http.close().closeAllConnections()
    await this.routes?.close()
  }
}
