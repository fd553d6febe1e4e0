import { readFileSync } from 'node:fs'
import { fastify, type FastifyInstance, type FastifyReply } from 'fastify'
import { z } from 'zod'
import { isTable, valueAt } from '../../content/overlay'
import { UserError } from '../../core/user-error'
import { WORLD_LIMIT } from '../../engine/world/world'
import { bearsToken } from '../../plugin/web/bearer-token'
import { HEADERS } from '../../plugin/web/routes'
import { foreignnessOf } from './access'
import { listEditorAssets } from './assets'
import type { Editor } from './editor'
import { Conflict } from './files/edited-files'
import type { Draft } from './page/api'
import type { Threads } from './preview/threads'

/** Two drafts, each far larger than any that is made by hand. */
const MAX_BODY_BYTES = 4 * 2 ** 20
const MAX_DEPTH = 32

/** Only the shape that the editor itself needs. The content's schemas judge the rest, in the text that would be saved. */
const draft = z
  .custom<Draft>((given) => depthOf(given, MAX_DEPTH) < MAX_DEPTH, { error: 'too deep', abort: true })
  .refine((given) => Array.isArray(valueAt(given, ['zones', 'zones'])), 'expected zones.json under "zones"')
  .refine((given) => isTable(valueAt(given, ['items'])), 'expected items.json under "items"')
const proposal = z.object({ version: z.string(), draft })
const whole = z.coerce.number().int().min(-WORLD_LIMIT).max(WORLD_LIMIT)
const inEdition = z.object({ edition: z.string(), cave: z.string().optional() })
const spot = inEdition.extend({ x: whole, z: whole })
const tile = inEdition.extend({ zoom: whole, column: whole, row: whole, highlight: z.string().optional() })

/** All under /api/ needs the secret. The page's own files tell nothing, and a tile needs an edition from /api/. */
export function editorRoutes(editor: Editor, threads: Threads, secret: string): FastifyInstance {
  const app = fastify({ bodyLimit: MAX_BODY_BYTES })
  app.addHook('onRequest', async ({ headers, routeOptions }, reply) => {
    reply.headers({ ...HEADERS, 'cross-origin-resource-policy': 'same-origin' })
    const foreignness = foreignnessOf(headers)
    if (foreignness) return reply.code(403).send({ error: foreignness })
    if (routeOptions.url?.startsWith('/api/') && !bearsToken(headers, secret))
      return reply.code(401).send({ error: 'Open the link that the console printed when the editor started' })
  })
  app.setNotFoundHandler((_request, reply) => notFound(reply))
  app.setErrorHandler((error: Error, _request, reply) => {
    const status = statusOf(error)
    if (status === 500 && error.name !== 'AbortError') console.error('In the zone editor:', error)
    return reply.code(status).send({ error: error instanceof z.ZodError ? z.prettifyError(error) : error.message })
  })

  for (const { url, file, type } of listEditorAssets()) {
    const bytes = readFileSync(file)
    app.get(url, (_request, reply) => reply.type(type).send(bytes))
  }
  app.get('/tiles/:edition/:zoom/:column/:row.png', async ({ params, query }, reply) => {
    const png = await threads.ask('draw', tile.parse({ ...(query as object), ...(params as object) }), whileOpen(reply))
    return png ? reply.type('image/png').send(png) : notFound(reply)
  })
  app.get('/api/version', () => ({ version: editor.version() }))
  app.get('/api/open', () => editor.open())
  app.get('/api/place', async ({ query }, reply) => {
    return (await threads.ask('describe', spot.parse(query))) ?? notFound(reply, 'That is beyond the map')
  })
  app.get('/api/standing-spot', async ({ query }, reply) => {
    const found = await threads.ask('standingSpot', spot.extend({ zone: z.string() }).parse(query))
    return found ?? notFound(reply, 'The guardian has nowhere to stand there')
  })
  app.post('/api/preview', ({ body }, reply) => editor.preview(proposal.parse(body), whileOpen(reply)))
  app.post('/api/chart', async ({ body }, reply) => {
    const png = await editor.chart(proposal.parse(body), whileOpen(reply))
    return { url: `data:image/png;base64,${Buffer.from(png).toString('base64')}` }
  })
  app.post('/api/merge', ({ body }) => {
    const { base, edited } = z.object({ base: draft, edited: draft }).parse(body)
    return editor.merge(base, edited)
  })
  app.post('/api/save', ({ body }) => editor.save(proposal.parse(body)))
  return app
}

/** The page hangs up on a question once it has a newer one. */
function whileOpen({ raw }: FastifyReply): AbortSignal {
  const asking = new AbortController()
  raw.once('close', () => asking.abort())
  return asking.signal
}

function statusOf(error: Error): number {
  if (error instanceof Conflict) return 409
  if (error instanceof z.ZodError) return 400
  // The system's own errors, such as a full disk, name their cause well enough.
  if (error instanceof UserError || 'syscall' in error) return 422
  return 'statusCode' in error ? Number(error.statusCode) : 500
}

function depthOf(value: unknown, most: number): number {
  if (typeof value !== 'object' || !value || most === 0) return 0
  return 1 + Object.values(value).reduce((depth: number, entry) => Math.max(depth, depthOf(entry, most - 1)), 0)
}

function notFound(reply: FastifyReply, error = 'Not found'): FastifyReply {
  return reply.code(404).send({ error })
}
