import { type KeyObject, createHmac, timingSafeEqual } from 'node:crypto'
import { canonicalAddress } from '../../core/ip-address'
import { UserError } from '../../core/user-error'
import type { GameProfile } from '../net/packet-types'

/** What Velocity says of a player, under its signature. */
export interface ForwardedPlayer {
  readonly address: string
  readonly uuid: string
  readonly name: string
  readonly skin: GameProfile['properties']
}

export const FORWARDING_CHANNEL = 'velocity:player_info'
/** Later versions add only the keys for signed chat, which we do not use. */
export const FORWARDING_VERSION = 1

const SIGNATURE_BYTES = 32
/** A client that is sent a longer one disconnects, and every client is sent every skin. */
const MAX_SKIN_LENGTH = { value: 32_767, signature: 1024 }

/** Reads Velocity's answer, which is an HMAC-SHA256 and then what it signs. Throws the reason to refuse the login. */
export function readForwardedPlayer(answer: Buffer | undefined, keys: readonly KeyObject[]): ForwardedPlayer {
  if (!answer?.length) {
    throw new UserError(
      'Join this server through its Velocity proxy. If you did, its owner must set player-info-forwarding-mode to "modern"',
    )
  }
  const [signature, signed] = [answer.subarray(0, SIGNATURE_BYTES), answer.subarray(SIGNATURE_BYTES)]
  const isSignedWith = (key: KeyObject) => timingSafeEqual(signature, createHmac('sha256', key).update(signed).digest())
  if (signature.length < SIGNATURE_BYTES || !keys.some(isSignedWith)) {
    throw new UserError(
      'Your login has the wrong signature. This server and its proxy must have the same forwarding secret',
    )
  }
  return readPlayer(new FieldReader(signed))
}

function readPlayer(fields: FieldReader): ForwardedPlayer {
  const version = fields.varInt()
  if (version !== FORWARDING_VERSION) {
    throw new UserError(`The proxy forwards in version ${version}, but was asked for ${FORWARDING_VERSION}`)
  }
  const address = canonicalAddress(fields.string())
  if (address === undefined) throw new UserError('The proxy forwarded an address that is not an IP address')
  const uuid = fields.uuid()
  const name = fields.string()
  const properties = []
  for (let left = fields.varInt(); left > 0; left--) {
    properties.push({
      name: fields.string(),
      value: fields.string(),
      signature: fields.boolean() ? fields.string() : undefined,
    })
  }
  return { address, uuid, name, skin: properties.filter(isSkin).slice(0, 1) }
}

/** A proxy's plugins put properties of their own beside it, which are not for other players to see. */
function isSkin({ name, value, signature = '' }: GameProfile['properties'][number]): boolean {
  return name === 'textures' && value.length <= MAX_SKIN_LENGTH.value && signature.length <= MAX_SKIN_LENGTH.signature
}

class FieldReader {
  constructor(private unread: Buffer) {}

  boolean(): boolean {
    return this.take(1)[0] !== 0
  }

  varInt(): number {
    const byte = this.take(1)[0]!
    return byte < 0x80 ? byte : byte - 0x80 + 0x80 * this.varInt()
  }

  string(): string {
    return this.take(this.varInt()).toString()
  }

  uuid(): string {
    return this.take(16)
      .toString('hex')
      .replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-')
  }

  private take(count: number): Buffer {
    if (count > this.unread.length) throw new UserError('What the proxy forwarded is cut short')
    const taken = this.unread.subarray(0, count)
    this.unread = this.unread.subarray(count)
    return taken
  }
}
