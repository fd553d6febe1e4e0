import { type RequestListener, type Server, createServer } from 'node:http'
import type { Socket } from 'node:net'

export interface ConnectionLimits {
  readonly maxConnections: number
  /** For the whole of a request to arrive, from the connection's opening or the request's first byte. */
  readonly requestTimeoutMs: number
  /** For a byte to pass either way, since a reader may ask and then never read. */
  readonly stallTimeoutMs: number
}

/** An HTTP server whose readers cannot be shut out by connections that ask for nothing. */
export function guardedServer(
  { maxConnections, requestTimeoutMs, stallTimeoutMs }: ConnectionLimits,
  answer: RequestListener,
): Server {
  /** How many answers each is waiting for. The one that has been idle longest is the first with none. */
  const awaited = new Map<Socket, number>()
  const count = (socket: Socket, change: 1 | -1) => {
    const before = awaited.get(socket)
    if (awaited.delete(socket)) awaited.set(socket, before! + change)
  }
  const timeouts = { requestTimeout: requestTimeoutMs, connectionsCheckingInterval: Math.ceil(requestTimeoutMs / 5) }
  const server = createServer(timeouts, (request, response) => {
    const { socket } = request
    count(socket, 1)
    response.once('close', () => count(socket, -1))
    answer(request, response)
  })
  return server.setTimeout(stallTimeoutMs).on('connection', (socket) => {
    awaited.set(socket, 0)
    socket.once('close', () => awaited.delete(socket))
    if (awaited.size <= maxConnections) return
    // If all the others are busy, it is the newcomer.
    const [idlest] = [...awaited].find(([, answers]) => answers === 0)!
    awaited.delete(idlest)
    idlest.destroy()
  })
}
