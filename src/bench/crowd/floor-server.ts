// A child process that does nothing but write to sockets, twenty times a second.

import { createCipheriv, randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { type AddressInfo, createServer, type Socket } from 'node:net'
import { MS_PER_TICK } from '../../core/time'
import { offer } from '../remote'
import { cpuMs, type Usage } from '../usage'

const sockets: Socket[] = []
let timer: NodeJS.Timeout | undefined
let ticks = 0

const offers = {
  async start(): Promise<number> {
    const server = createServer({ noDelay: true }, (socket) => sockets.push(socket))
    await once(server.listen(0, '127.0.0.1'), 'listening')
    return (server.address() as AddressInfo).port
  },

  write({ length, isEncrypted }: { length: number; isEncrypted: boolean }): void {
    const [bytes, secret] = [randomBytes(length), randomBytes(16)]
    const cipher = createCipheriv('aes-128-cfb8', secret, secret)
    clearInterval(timer)
    timer = setInterval(() => {
      ticks++
      for (const socket of sockets) socket.write(isEncrypted ? cipher.update(bytes) : bytes)
    }, MS_PER_TICK)
  },

  usage: (): Usage => ({ cpuMs: cpuMs(), ticks }),
}

export type FloorOffers = typeof offers
offer(offers)
