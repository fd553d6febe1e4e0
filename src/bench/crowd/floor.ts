import { once } from 'node:events'
import { connect, type Socket } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { Remote } from '../remote'
import { observe } from '../usage'
import type { FloorOffers } from './floor-server'

const WARM_UP_MS = 1000
const WATCH_MS = 3000

/** The CPU a tick of a bare process that writes so many bytes a tick to each of so many sockets. */
export async function measureFloor(count: number, bytes: number): Promise<{ plainMs: number; encryptedMs: number }> {
  const server = new Remote<FloorOffers>(require.resolve('./floor-server'))
  const sockets: Socket[] = []
  const measure = async (isEncrypted: boolean) => {
    await server.call('write', { length: Math.round(bytes), isEncrypted })
    await sleep(WARM_UP_MS)
    return (await observe(() => server.call('usage'), [], WATCH_MS)).cpuMs
  }
  try {
    const port = await server.call('start')
    const onread = { buffer: Buffer.alloc(256 * 1024), callback: () => true }
    while (sockets.length < count) {
      sockets.push(connect({ host: '127.0.0.1', port, onread }))
      await once(sockets.at(-1)!, 'connect')
    }
    return { plainMs: await measure(false), encryptedMs: await measure(true) }
  } finally {
    await server.close()
    for (const socket of sockets) socket.destroy()
  }
}
