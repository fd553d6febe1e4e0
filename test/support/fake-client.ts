import { createHash } from 'node:crypto'
import { Writable } from 'node:stream'
import { inflateSync } from 'node:zlib'
import { createDeserializer } from 'minecraft-protocol'
import nbt from 'prismarine-nbt'
import { useModifiedUtf8 } from '../../src/minecraft/nbt'
import { registry } from '../../src/minecraft/registry'
import { frozen, kept } from './kept'

const parser = useModifiedUtf8(createDeserializer({ state: 'play', isServer: false, version: '1.21.1' }))
const DAMAGE_TYPES = registry.loginPacket.dimensionCodec['minecraft:damage_type'].entries.map(({ key }) =>
  key.slice(10),
)

/** The words of an NBT text component. */
export function wordsIn(component) {
  const { text, extra = [] } = nbt.simplify(component)
  return text + extra.map((span) => span.text).join('')
}

/** Stands where a socket would, and reads back the very bytes that a client would get. */
export class FakeClient {
  uuid
  readonly skin = []
  address = '127.0.0.1'
  readonly latency = 0
  readonly output = new Writable({ write: (bytes, _, done) => done(void this.unread.push(bytes)) })
  settings
  hasEnded = false
  session
  private readonly unread = []
  private readonly read = []

  constructor(
    readonly name,
    readonly entityId,
  ) {
    this.uuid = createHash('md5')
      .update(name)
      .digest('hex')
      .replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-')
  }

  end() {
    this.hasEnded = true
  }

  get player() {
    return this.session.player
  }

  /** Every packet since `forget`. */
  get all() {
    for (const bytes of this.unread.splice(0)) for (const packet of unframe(bytes)) this.read.push(packet)
    return this.read
  }

  packets(name) {
    return this.all.filter((packet) => packet.name === name).map(({ params }) => params)
  }

  get chat() {
    return this.packets('system_chat').flatMap(({ content, isActionBar }) => (isActionBar ? [] : wordsIn(content)))
  }

  /** The type of each hurt that the player took. */
  get harms() {
    return this.packets('damage_event').flatMap((hurt) =>
      hurt.entityId === this.entityId ? DAMAGE_TYPES[hurt.sourceTypeId] : [],
    )
  }

  /** The last value that was sent for a field of an entity's metadata. */
  metadata(entityId, field) {
    const key = registry.entitiesByName.pig.metadataKeys.indexOf(field)
    const updates = this.packets('entity_metadata').filter((packet) => packet.entityId === entityId)
    return updates.flatMap(({ metadata }) => metadata).findLast((entry) => entry.key === key)?.value
  }

  forget() {
    this.all.length = 0
  }

  send(name, params = {}, length = 0) {
    this.session.inbox.push({ name, params: name === 'use_item' ? { rotation: this.aim, ...params } : params, length })
  }

  /** Read when the packet is handled, so that it follows any turn that was sent before. */
  private get aim() {
    const { player } = this
    return {
      get x() {
        return player.yaw
      },
      get y() {
        return player.pitch
      },
    }
  }
}

function* unframe(bytes) {
  let at = 0
  const varInt = () => {
    for (let value = 0, shift = 0; ; shift += 7) {
      value |= (bytes[at] & 0x7f) << shift
      if (bytes[at++] < 0x80) return value
    }
  }
  while (at < bytes.length) {
    const length = varInt()
    const end = at + length
    const isCompressed = varInt() > 0
    const body = bytes.subarray(at, end)
    at = end
    yield isCompressed ? parseCompressed(body) : parse(body)
  }
}

/** Each join brings the same long lists, so the same bytes are parsed only once. */
function parseCompressed(body) {
  const lists = kept('the long lists of a join', () => new Map())
  const key = body.toString('latin1')
  const packet = lists.get(key) ?? parse(inflateSync(body))
  if (packet.name.startsWith('declare_') && !lists.has(key)) lists.set(key, frozen(packet))
  return packet
}

function parse(packet) {
  const { data, metadata } = parser.parsePacketBuffer(packet)
  if (metadata.size !== packet.length) throw new Error(`${data.name} has bytes left over`)
  return data
}
