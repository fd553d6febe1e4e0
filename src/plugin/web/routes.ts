import { readFileSync } from 'node:fs'
import { type FastifyInstance, type FastifyReply, type FastifyRequest, fastify } from 'fastify'
import { z } from 'zod'
import { listAssets } from './assets'
import { Edition } from './edition'
import type { GameLink } from './game-link'
import { mayReadMetrics } from './metrics-access'
import type { Guide } from './page/guide-api'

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

export const HEADERS = {
  'content-security-policy': Object.entries(POLICY)
    .map((directive) => directive.join(' '))
    .join('; '),
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'no-referrer',
  'cache-control': 'no-store',
}

/** One connection can send any number of requests without waiting, and each holds memory until it is answered. */
const MAX_REQUESTS_UNDER_WAY = 1024

export interface RouteOptions {
  readonly worldLimit: number
  readonly metricsToken?: string
}

/** The web map and the metrics. Every route only reads. */
export function webRoutes(game: GameLink, { worldLimit, metricsToken }: RouteOptions): FastifyInstance {
  const whole = z
    .string()
    .regex(/^-?\d+$/, 'expected a whole number')
    .transform(Number)
    .pipe(z.int().min(-worldLimit).max(worldLimit))
  const layer = z.object({ cave: z.string().optional() })
  const tileLayer = layer.extend({ highlight: z.string().optional() })
  const spot = layer.extend({ x: whole, z: whole })
  const tilePath = z.object({ edition: z.string(), zoom: whole, column: whole, row: whole })

  let guide: Guide | undefined
  let latest: Edition | undefined
  const edition = async (): Promise<Edition> => {
    const { edition: id } = await game.ask('live')
    if (latest?.id === id) return latest
    const facts = await game.ask('edition')
    if (latest?.id === facts.id) return latest
    latest?.withdraw()
    return (latest = new Edition(facts))
  }

  const app = fastify()
  let underWay = 0
  const get = (url: string, answer: (request: FastifyRequest, reply: FastifyReply) => Promise<unknown>) =>
    app.get(url, async (request, reply) => {
      if (underWay >= MAX_REQUESTS_UNDER_WAY)
        return reply.code(503).header('retry-after', 1).send({ error: 'Too busy' })
      underWay++
      return (await answer(request, reply).finally(() => underWay--)) ?? notFound(reply)
    })

  app.addHook('onRequest', (_request, reply, done) => {
    reply.headers(HEADERS)
    done()
  })
  app.addHook('onClose', (_app, done) => {
    latest?.withdraw()
    done()
  })
  app.setNotFoundHandler((_request, reply) => notFound(reply))
  app.setErrorHandler((error, { routeOptions }, reply) => {
    if (error instanceof z.ZodError) return reply.code(400).send({ error: z.prettifyError(error) })
    // Nothing here takes a body, so whatever fastify found wrong with one is beside the point.
    if (routeOptions.url === undefined) return notFound(reply)
    game.report({ where: `the web map's ${routeOptions.url}`, error })
    return reply.code(500).send({ error: "See the server's log" })
  })

  for (const { url, file, type } of listAssets()) {
    const bytes = readFileSync(file)
    app.get(url, (_request, reply) => reply.type(type).send(bytes))
  }
  get('/metrics', async ({ raw }, reply) => {
    if (!mayReadMetrics(raw, metricsToken))
      return reply.code(403).send({ error: 'The metrics are private. See the setting web.metrics_token' })
    const { type, text } = await game.ask('metrics')
    reply.type(type)
    return text
  })
  get('/api/live', () => game.ask('live'))
  get('/api/claims', () => game.ask('claims'))
  get('/api/sites', () => game.ask('sites'))
  get('/api/guide', async () => {
    if (guide?.edition !== (await game.ask('live')).edition) guide = await game.ask('guide')
    return guide
  })
  get('/api/map', async () => (await edition()).info())
  get('/api/place', async ({ query }) => {
    const place = spot.parse(query)
    return (await edition()).place(place)
  })
  get('/tiles/:edition/:zoom/:column/:row.png', async ({ params, query, socket }, reply) => {
    const { edition: id, ...tile } = { ...tilePath.parse(params), ...tileLayer.parse(query) }
    const current = await edition()
    const png = id === current.id ? await current.tile(tile, () => !socket.destroyed) : undefined
    if (png) reply.type('image/png').header('cache-control', 'max-age=86400, immutable')
    return png
  })
  return app
}

function notFound(reply: FastifyReply): FastifyReply {
  return reply.code(404).send({ error: 'Not found' })
}
