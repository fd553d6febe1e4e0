import {
  type Cipher,
  constants as crypto,
  createCipheriv,
  createDecipheriv,
  createPublicKey,
  type Decipher,
  publicEncrypt,
  randomBytes,
} from 'node:crypto'
import { type Socket, connect } from 'node:net'
import { constants, inflateSync } from 'node:zlib'
import { createDeserializer, createSerializer, states } from 'minecraft-protocol'
import type { Point } from '../core/geometry'
import { MINECRAFT_VERSION, registry } from '../minecraft/registry'
import { Waiter } from '../testing/harness/waiter'

type State = (typeof states)[keyof typeof states]

interface Transfer {
  readonly port: number
}

interface Packet {
  readonly name: string
  readonly params: Point & { teleportId: number; publicKey: Buffer; verifyToken: Buffer } & Transfer & {
      value: Buffer
      cookie: string
    }
}

/** The ids of the packets that it answers or counts. It does not look inside any other. */
const PLAY = {
  spawn: 0x01,
  blockChange: 0x09,
  batchEnd: 0x0c,
  keepAlive: 0x26,
  chunk: 0x27,
  light: 0x2a,
  login: 0x2b,
  move: 0x2e,
  moveLook: 0x2f,
  window: 0x33,
  position: 0x40,
  storeCookie: 0x6b,
  transfer: 0x73,
}
/** Enough compressed bytes to hold a packet's id. */
const PEEK = 400
/** What a quick real client asks for. */
const CHUNKS_PER_TICK = 25
const NEAREST_VIEW = 2
/** As often as the server asks. */
const KEEP_ALIVE_MS = 4000
const CIPHER = 'aes-128-cfb8'
/** Every client reads into this, which spares a stream and an allocation for each read. */
const READ_BUFFER = Buffer.alloc(256 * 1024)

const CODECS = new Map(
  [states.HANDSHAKING, states.LOGIN, states.CONFIGURATION, states.PLAY].map((state) => {
    const options = { state, isServer: false, version: MINECRAFT_VERSION, customPackets: {} }
    const writer = createSerializer(options) as { createPacketBuffer(packet: object): Buffer }
    const reader = createDeserializer(options) as { parsePacketBuffer(bytes: Buffer): { data: Packet } }
    return [state, { writer, reader }]
  }),
)

/** Joins a server on loopback, and counts what arrives. It keeps no world, so a hundred cost little. */
export class LightClient {
  readonly counts = {
    bytes: 0,
    packets: 0,
    moves: 0,
    spawns: 0,
    chunks: 0,
    teleports: 0,
    blockChanges: 0,
    lightUpdates: 0,
    windows: 0,
  }
  readonly waiter = new Waiter(() => `${this.name} has had ${JSON.stringify(this.counts)}`)
  lastChunkAt = 0
  onTeleport: ((to: Point) => void) | undefined
  private readonly socket: Socket
  private state: State = states.HANDSHAKING
  private isCompressed = false
  private encryption: { readonly cipher: Cipher; readonly decipher: Decipher } | undefined
  private isListening = true
  private sequence = 0
  private transfer: Transfer | undefined
  private unread: Buffer = Buffer.alloc(0)

  static async join(port: number, name: string, viewDistance: number): Promise<LightClient> {
    const client = new LightClient(port, name, viewDistance)
    await client.waiter.until('a position', () => client.counts.teleports > 0)
    return client
  }

  /** Hangs up in the middle of a login, once it has sent this many packets. */
  static async abandon(port: number, name: string, packets: number): Promise<void> {
    const client = new LightClient(port, name, NEAREST_VIEW, packets)
    await client.waiter.until('the connection to close', () => !client.isConnected)
  }

  private constructor(
    port: number,
    readonly name: string,
    private readonly viewDistance: number,
    private packetsLeft = Infinity,
    /** It has one from the start only after a transfer. */
    private cookie?: Buffer,
  ) {
    const serverHost = '127.0.0.1'
    const callback = (length: number) => {
      this.counts.bytes += length
      if (this.isListening) this.read(READ_BUFFER.subarray(0, length))
      return true
    }
    this.socket = connect({ host: serverHost, port, noDelay: true, onread: { buffer: READ_BUFFER, callback } })
    this.socket.on('error', (error) => this.waiter.end(error.message))
    this.socket.on('close', () => this.waiter.end(`${name} was disconnected`))
    this.send('set_protocol', {
      protocolVersion: registry.version.version,
      serverHost,
      serverPort: port,
      nextState: cookie ? 3 : 2,
    })
    this.state = states.LOGIN
    this.send('login_start', { username: name, playerUUID: '00000000-0000-0000-0000-000000000000' })
  }

  get isConnected(): boolean {
    return !this.socket.closed
  }

  stepTo({ x, y, z }: Point, yaw: number): void {
    this.send('position_look', { x, y, z, yaw, pitch: 0, onGround: true })
  }

  /** From now on it only counts bytes, and keeps itself alive. Decrypting would cost it what encrypting costs the server. */
  stopListening(): void {
    this.isListening = false
    const timer = setInterval(() => this.send('keep_alive', { keepAliveId: 0n }), KEEP_ALIVE_MS)
    this.socket.once('close', () => clearInterval(timer))
  }

  confirmTeleport(teleportId: number): void {
    this.counts.teleports++
    this.send('teleport_confirm', { teleportId })
  }

  /** Holds the forward key, in the saddle. */
  rideTowards(yaw: number): void {
    this.socket.cork()
    this.send('look', { yaw, pitch: 0, onGround: false })
    this.send('steer_vehicle', { sideways: 0, forward: 1, jump: 0 })
    this.socket.uncork()
  }

  attack(target: number): void {
    this.send('use_entity', { target, mouse: 1, sneaking: false })
    this.swing()
  }

  swing(): void {
    this.send('arm_animation', { hand: 0 })
  }

  /** In creative mode, that is the whole of it. */
  dig(location: Point): void {
    this.send('block_dig', { status: 0, location, face: 1, sequence: ++this.sequence })
  }

  finishDigging(location: Point): void {
    this.send('block_dig', { status: 2, location, face: 1, sequence: ++this.sequence })
  }

  /** Puts what it holds in an empty place. */
  build(location: Point): void {
    const cursor = { cursorX: 0.5, cursorY: 0.5, cursorZ: 0.5, insideBlock: false }
    this.send('block_place', { hand: 0, location, direction: 1, ...cursor, sequence: ++this.sequence })
  }

  command(command: string): void {
    this.send('chat_command', { command })
  }

  /** Waits to be sent to another server, and joins that. */
  async followTransfer(): Promise<LightClient> {
    const { port } = await this.waiter.until('a transfer', () => this.transfer)
    this.leave()
    const client = new LightClient(port, this.name, this.viewDistance, Infinity, this.cookie)
    await client.waiter.until('a position', () => client.counts.teleports > 0)
    return client
  }

  leave(): void {
    this.socket.destroy()
  }

  /** Nothing that it sends is long enough to be compressed. */
  private send(name: string, params: object): void {
    if (this.packetsLeft === 0) return
    const packet = CODECS.get(this.state)!.writer.createPacketBuffer({ name, params })
    const header = this.isCompressed ? [...varInt(packet.length + 1), 0] : varInt(packet.length)
    const bytes = Buffer.concat([Buffer.from(header), packet])
    const onWritten = --this.packetsLeft === 0 ? () => this.leave() : undefined
    this.socket.write(this.encryption?.cipher.update(bytes) ?? bytes, onWritten)
  }

  private read(raw: Buffer): void {
    const fresh = this.encryption?.decipher.update(raw) ?? raw
    const bytes = this.unread.length > 0 ? Buffer.concat([this.unread, fresh]) : fresh
    let start = 0
    for (;;) {
      let at = start
      let length = 0
      for (let shift = 0; at < bytes.length && (at === start || bytes[at - 1]! > 0x7f); shift += 7)
        length |= (bytes[at++]! & 0x7f) << shift
      if (length === 0 || bytes[at - 1]! > 0x7f || at + length > bytes.length) break
      this.take(bytes, at, (start = at + length))
    }
    this.unread = Buffer.from(bytes.subarray(start))
    this.waiter.notify()
  }

  private take(bytes: Buffer, from: number, to: number): void {
    const isDeflated = this.isCompressed && bytes[from] !== 0
    if (this.isCompressed) while (bytes[from++]! > 0x7f);
    if (this.state !== states.PLAY) return isDeflated ? undefined : this.logIn(bytes.subarray(from, to))
    const peek = () =>
      inflateSync(bytes.subarray(from, Math.min(to, from + PEEK)), { finishFlush: constants.Z_SYNC_FLUSH })
    const id = isDeflated ? peek()[0] : bytes[from]
    const { counts } = this
    counts.packets++
    if (id === PLAY.move || id === PLAY.moveLook) counts.moves++
    else if (id === PLAY.spawn) counts.spawns++
    else if (id === PLAY.blockChange) counts.blockChanges++
    else if (id === PLAY.light) counts.lightUpdates++
    else if (id === PLAY.window) counts.windows++
    else if (id === PLAY.chunk) [counts.chunks, this.lastChunkAt] = [counts.chunks + 1, performance.now()]
    else if (id === PLAY.batchEnd) this.send('chunk_batch_received', { chunksPerTick: CHUNKS_PER_TICK })
    else if (id === PLAY.keepAlive) this.send('keep_alive', this.parse(bytes.subarray(from, to)).params)
    else if (id === PLAY.position) this.arrive(this.parse(bytes.subarray(from, to)).params)
    else if (id === PLAY.storeCookie) this.cookie = Buffer.from(this.parse(bytes.subarray(from, to)).params.value)
    else if (id === PLAY.transfer) this.transfer = this.parse(bytes.subarray(from, to)).params
    // The stock host misses the settings that came during configuration.
    else if (id === PLAY.login) this.sendSettings()
  }

  private logIn(bytes: Buffer): void {
    const { name, params } = this.parse(bytes)
    if (name === 'encryption_begin') this.encrypt(params)
    if (name === 'cookie_request') this.send('cookie_response', { key: params.cookie, value: this.cookie })
    if (name === 'compress') this.isCompressed = true
    if (name === 'select_known_packs') this.send(name, { packs: [] })
    if (name === 'success') {
      this.send('login_acknowledged', {})
      this.state = states.CONFIGURATION
      this.sendSettings()
    }
    if (name === 'finish_configuration') {
      this.send(name, {})
      this.state = states.PLAY
    }
  }

  private encrypt({ publicKey, verifyToken }: Packet['params']): void {
    const secret = randomBytes(16)
    const key = {
      key: createPublicKey({ key: publicKey, format: 'der', type: 'spki' }),
      padding: crypto.RSA_PKCS1_PADDING,
    }
    this.send('encryption_begin', {
      sharedSecret: publicEncrypt(key, secret),
      verifyToken: publicEncrypt(key, verifyToken),
    })
    this.encryption = {
      cipher: createCipheriv(CIPHER, secret, secret),
      decipher: createDecipheriv(CIPHER, secret, secret),
    }
  }

  private arrive({ teleportId, ...at }: Packet['params']): void {
    this.confirmTeleport(teleportId)
    this.stepTo(at, 0)
    // The stock host sends the rest of a view only after one of these.
    this.send('flying', { onGround: true })
    this.onTeleport?.(at)
  }

  private sendSettings(): void {
    const { viewDistance } = this
    const rest = { chatFlags: 0, chatColors: true, skinParts: 0x7f, mainHand: 1 }
    this.send('settings', {
      locale: 'en_us',
      viewDistance,
      ...rest,
      enableTextFiltering: false,
      enableServerListing: true,
    })
  }

  private parse(bytes: Buffer): Packet {
    return CODECS.get(this.state)!.reader.parsePacketBuffer(bytes).data
  }
}

const varInt = (value: number): number[] => (value < 0x80 ? [value] : [(value & 0x7f) | 0x80, value >> 7])

export function totalOf(clients: readonly LightClient[], count: keyof LightClient['counts']): number {
  return clients.reduce((sum, { counts }) => sum + counts[count], 0)
}
