import { z } from 'zod'

const [IPV4, IPV6] = [z.ipv4(), z.ipv6()]

/** Gives each IP address one spelling, in which IPv4 is never wrapped in IPv6. Any other text gives undefined. */
export function canonicalAddress(text: string): string | undefined {
  if (IPV4.safeParse(text).success) return text
  // What follows a `%` names one of this machine's network cards.
  const [, ipv6 = ''] = /^([\da-f:.]+)(%.+)?$/i.exec(text) ?? []
  if (!IPV6.safeParse(ipv6).success) return undefined
  const shortest = new URL(`http://[${ipv6}]`).hostname.slice(1, -1)
  const wrapped = /^::ffff:(\w+):(\w+)$/.exec(shortest)?.slice(1)
  return wrapped?.flatMap((group) => [parseInt(group, 16) >> 8, parseInt(group, 16) & 0xff]).join('.') ?? shortest
}
