import { readFile } from 'node:fs/promises'
import { type FastifyInstance, type FastifyReply, fastify } from 'fastify'
import { z } from 'zod'
import { WORLD_LIMIT } from '../../game/world'
import type { GameServer } from '../../plugin/game-server'
import { terrainSourceOf } from '../../plugin/terrain-source'
import { listAssets } from './assets'
import { Edition } from './edition'
import { liveGuardians, livePlayers } from './live-state'
import { metricsOf } from './metrics'
import type { Live } from './page/api'

const POLICY = {
  'default-src': "'none'",
  'script-src': "'self'",
  'style-src': "'self'",
  'font-src': "'self'",
  'connect-src': "'self'",
  // Leaflet cancels a tile by pointing it at an empty picture.
  'img-src': "'self' data:",
  'base-uri': "'none'",
  'form-action': "'none'",
  'frame-ancestors': "'none'",
}

const HEADERS = {
  'content-security-policy': Object.entries(POLICY)
    .map((directive) => directive.join(' '))
    .join('; '),
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'no-referrer',
  'cache-control': 'no-store',
}

const whole = z
  .string()
  .regex(/^-?\d+$/, 'expected a whole number')
  .transform(Number)
  .pipe(z.int().min(-WORLD_LIMIT).max(WORLD_LIMIT))
const layer = z.object({ cave: z.string().optional() })
const spot = layer.extend({ x: whole, z: whole })
const tilePath = z.object({ edition: z.string(), zoom: whole, column: whole, row: whole })

/** The web map and the metrics. Every route only reads. */
export function webRoutes(server: GameServer): FastifyInstance {
  const { game } = server
  const app = fastify()
  const metrics = metricsOf(server)
  const source = terrainSourceOf(server.store)
  let latest = new Edition(game, source)
  const edition = () => {
    if (latest.isCurrent) return latest
    latest.withdraw()
    return (latest = new Edition(game, source))
  }

  app.addHook('onRequest', (_request, reply, done) => {
    reply.headers(HEADERS)
    done()
  })
  app.addHook('onClose', (_app, done) => {
    latest.withdraw()
    done()
  })
  app.setNotFoundHandler((_request, reply) => notFound(reply))
  app.setErrorHandler((error, { routeOptions }, reply) => {
    if (error instanceof z.ZodError) return reply.code(400).send({ error: z.prettifyError(error) })
    // Nothing here takes a body, so whatever fastify found wrong with one is beside the point.
    if (routeOptions.url === undefined) return notFound(reply)
    game.events.emit('fault', { where: `the web map's ${routeOptions.url}`, error })
    return reply.code(500).send({ error: "See the server's log" })
  })

  for (const { url, file, type } of listAssets()) {
    app.get(url, async (_request, reply) => reply.type(type).send(await readFile(file)))
  }
  app.get('/metrics', async (_request, reply) => reply.type(metrics.contentType).send(await metrics.metrics()))
  app.get('/api/live', (): Live => ({
    edition: edition().id,
    players: livePlayers(game),
    guardians: liveGuardians(game),
  }))
  app.get('/api/map', async (_request, reply) => (await edition().info()) ?? notFound(reply))
  app.get('/api/place', async ({ query }, reply) => (await edition().place(spot.parse(query))) ?? notFound(reply))
  app.get('/tiles/:edition/:zoom/:column/:row.png', async ({ params, query, socket }, reply) => {
    const { edition: id, ...tile } = { ...tilePath.parse(params), ...layer.parse(query) }
    const png = id === edition().id && (await edition().tile(tile, () => !socket.destroyed))
    return png ? reply.type('image/png').header('cache-control', 'max-age=86400, immutable').send(png) : notFound(reply)
  })
  return app
}

function notFound(reply: FastifyReply): FastifyReply {
  return reply.code(404).send({ error: 'Not found' })
}
