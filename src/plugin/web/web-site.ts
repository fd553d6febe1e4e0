import { once } from 'node:events'
import type { AddressInfo } from 'node:net'
import type { MessagePort } from 'node:worker_threads'
import type { FastifyInstance } from 'fastify'
import { GameLink } from './game-link'
import { guardedServer } from './guarded-server'
import { type RouteOptions, webRoutes } from './routes'

/** Readers share the process's descriptors with the players and the world's files. */
const LIMITS = { maxConnections: 512, requestTimeoutMs: 5000, stallTimeoutMs: 60_000 }

/** The HTTP server. Even refusing a request takes time, so it runs in a thread of its own. */
export class WebSite {
  private routes: FastifyInstance | undefined
  private readonly http = guardedServer(LIMITS, (request, response) => {
    if (this.routes) this.routes.routing(request, response)
    else response.writeHead(503, { 'content-type': 'text/plain', refresh: '2' }).end('The server is starting')
  })

  async listen({ host, port }: { host: string; port: number }): Promise<{ url: string } | { refusal: string }> {
    try {
      await once(this.http.listen(port, host), 'listening')
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException
      return {
        refusal: code === 'EADDRINUSE' ? 'the port is in use. Choose another, or --web 0 for any free one' : message,
      }
    }
    const { address, family, port: chosen } = this.http.address() as AddressInfo
    return { url: `http://${family === 'IPv6' ? `[${address}]` : address}:${chosen}/` }
  }

  async show({ port, ...options }: { port: MessagePort } & RouteOptions): Promise<void> {
    const game = new GameLink(port)
    const routes = webRoutes(game, options)
    await routes.ready()
    this.routes = routes
    // Such as running out of sockets, which is no reason to stop.
    this.http.on('error', (error) => game.report({ where: 'the web map', error }))
  }

  async close(): Promise<void> {
    this.http.close().closeAllConnections()
    await this.routes?.close()
  }
}
