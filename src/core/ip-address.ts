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

/** These hold one machine's own address, or all of IPv4 as a translator writes it. */
const NO_ONE_NETWORK = /^(::|64:ff9b:)/

/**
 * What stands for one subscriber, given a canonical address. That is an IPv4 address itself, but the /64 round an IPv6
 * one, such as `2001:db8::/64`, since a home picks any address in it.
 */
export function networkOf(address: string): string {
  if (!address.includes(':') || NO_ONE_NETWORK.test(address)) return address
  const [head = [], tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean))
  const groups = [...head, ...new Array<string>(8 - head.length - tail.length).fill('0'), ...tail]
  return `${canonicalAddress(`${groups.slice(0, 4).join(':')}::`)!}/64`
}
