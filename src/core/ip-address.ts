import { SocketAddress, isIP } from 'node:net'

/** Gives each IP address one spelling, in which IPv4 is never wrapped in IPv6. Any other text gives undefined. */
export function canonicalAddress(text: string): string | undefined {
  const version = isIP(text)
  if (version === 0) return undefined
  const { address } = new SocketAddress({ address: text.replace(/%.*/, ''), family: version === 4 ? 'ipv4' : 'ipv6' })
  return address.replace(/^::ffff:(?=\d+\.)/, '')
}
