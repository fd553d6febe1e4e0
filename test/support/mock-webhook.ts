import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'

/** Keeps the body of each post. It answers with `statuses` first, and then with 204. */
export async function mockWebhook(statuses = []) {
  const posts = []
  const server = createServer(async (request, response) => {
    posts.push(await json(request))
    response.writeHead(statuses.shift() ?? 204, { connection: 'close' }).end()
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return { url: `http://127.0.0.1:${server.address().port}/hook`, posts, close: () => server.close() }
}
