import { createClient } from 'minecraft-protocol'
import { speakModifiedUtf8 } from '../../src/minecraft/nbt'
import { Waiter } from '../../src/testing/harness/waiter'
import { wordsIn } from './fake-client'

export const VIEW_DISTANCE = 3

/** A bare protocol client on a real socket. Unlike a bot, it forgives nothing and keeps every packet. */
export class WireClient {
  readonly all = []
  readonly chunks = new Map()
  readonly errors = []
  readonly client
  private readonly answered = new Set()
  private readonly waiter = new Waiter(() => `Last heard: ${this.chat.slice(-3).join(' | ')}`)

  /** `prepare` gets the protocol client before it has connected. */
  static async join(port, username, prepare?, options = {}) {
    const joining = new WireClient(port, username, options)
    prepare?.(joining.client)
    await joining.until('health', () => joining.packets('update_health').length > 0)
    return joining
  }

  constructor(port, username, options = {}) {
    const clientSettings = { viewDistance: VIEW_DISTANCE }
    this.client = createClient({
      host: '127.0.0.1',
      port,
      username,
      version: '1.21.1',
      auth: 'offline',
      clientSettings,
      // Checking its own types takes the library most of a second at each login.
      validateChannelProtocol: false,
      checkTimeoutInterval: 600_000,
      ...options,
    })
    speakModifiedUtf8(this.client)
    this.client.on('error', (error) => this.errors.push(error))
    this.client.on('end', () => this.waiter.end(`${username} was disconnected`))
    this.client.on('packet', (params, { name, state }) => {
      if (state !== 'play') return
      this.all.push({ name, params })
      if (name === 'position') this.client.write('teleport_confirm', { teleportId: params.teleportId })
      if (name === 'tab_complete') this.answered.add(params.transactionId)
      if (name === 'map_chunk') this.chunks.set(`${params.x} ${params.z}`, params)
      if (name === 'unload_chunk') this.chunks.delete(`${params.chunkX} ${params.chunkZ}`)
      this.waiter.notify()
    })
  }

  packets(name) {
    return this.all.filter((packet) => packet.name === name).map(({ params }) => params)
  }

  get chat() {
    return this.packets('system_chat').map(({ content }) => wordsIn(content))
  }

  until(what, look) {
    return this.waiter.until(what, look)
  }

  get farewell() {
    return this.packets('kick_disconnect').map(({ reason }) => wordsIn(reason))[0]
  }

  /** Waits until the server has taken in all that was sent. */
  async echo() {
    const transactionId = 1_000_000 + this.answered.size
    this.client.write('tab_complete', { transactionId, text: '/?' })
    await this.until('an echo', () => this.answered.has(transactionId))
  }

  /** Runs a command, and waits for a reply that matches. */
  say(line, reply) {
    const before = this.chat.length
    this.client.write('chat_command', { command: line.slice(1) })
    return this.until(`the reply to ${line}`, () => this.chat.slice(before).find((text) => reply.test(text)))
  }
}
