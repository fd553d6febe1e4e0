import { isIP } from 'node:net'
import { canonicalAddress } from '../../core/ip-address'
import { UserError } from '../../core/user-error'

/** What a proxy that speaks HAProxy's PROXY protocol sends ahead of its client's bytes. */
export interface ProxyHeader {
  /** The client's. Undefined when the proxy speaks for itself, as in a health check. */
  readonly address: string | undefined
  readonly length: number
}

const V1 = { signature: Buffer.from('PROXY '), maxBytes: 107 }
/** The format allows 64 KB of extensions, where real proxies send a few hundred bytes. */
const V2 = { signature: Buffer.from('\r\n\r\n\0\r\nQUIT\n'), fixedBytes: 16, maxBytes: 4096 }
const V2_COMMANDS = { local: 0x20, proxy: 0x21 }
const V2_FAMILIES = { unspecified: 0x00, tcp4: 0x11, tcp6: 0x21 }

/** Undefined until enough bytes have come to tell. No Minecraft handshake starts like either version. */
export function startsWithProxyHeader(bytes: Buffer): boolean | undefined {
  const match = [V1, V2].find(({ signature }) =>
    signature.subarray(0, bytes.length).equals(bytes.subarray(0, signature.length)),
  )
  if (!match) return false
  return bytes.length >= match.signature.length ? true : undefined
}

/** Takes bytes that start with a header. Gives undefined until all of it has come, and throws if it is malformed. */
export function parseProxyHeader(bytes: Buffer): ProxyHeader | undefined {
  return bytes[0] === V1.signature[0] ? parseV1(bytes) : parseV2(bytes)
}

function parseV1(bytes: Buffer): ProxyHeader | undefined {
  const end = bytes.subarray(0, V1.maxBytes).indexOf('\r\n')
  if (end < 0) {
    if (bytes.length < V1.maxBytes) return undefined
    throw malformed(`is longer than ${V1.maxBytes} bytes`)
  }
  const length = end + 2
  const line = bytes.toString('latin1', V1.signature.length, end)
  if (/^UNKNOWN( |$)/.test(line)) return { address: undefined, length }
  const [, version, source = '', target = ''] = /^TCP([46]) (\S+) (\S+) \d{1,5} \d{1,5}$/.exec(line) ?? []
  if (![source, target].every((address) => isIP(address) === Number(version))) {
    throw malformed('does not name two TCP addresses and their ports')
  }
  return { address: canonicalAddress(source), length }
}

function parseV2(bytes: Buffer): ProxyHeader | undefined {
  if (bytes.length < V2.fixedBytes) return undefined
  const [command, family] = bytes.subarray(V2.signature.length)
  const length = V2.fixedBytes + bytes.readUInt16BE(V2.fixedBytes - 2)
  if (command !== V2_COMMANDS.local && command !== V2_COMMANDS.proxy)
    throw malformed('has an unknown version or command')
  if (length > V2.maxBytes) throw malformed(`is longer than ${V2.maxBytes} bytes`)
  if (bytes.length < length) return undefined
  if (command === V2_COMMANDS.local || family === V2_FAMILIES.unspecified) return { address: undefined, length }

  // The source comes first, then the target, then their ports.
  const body = bytes.subarray(V2.fixedBytes, length)
  if (family === V2_FAMILIES.tcp4 && body.length >= 12) return { address: body.subarray(0, 4).join('.'), length }
  if (family === V2_FAMILIES.tcp6 && body.length >= 36) {
    return { address: canonicalAddress(body.toString('hex', 0, 16).replace(/.{4}(?!$)/g, '$&:')), length }
  }
  throw malformed('does not name two TCP addresses and their ports')
}

const malformed = (fault: string) => new UserError(`The PROXY header ${fault}`)
