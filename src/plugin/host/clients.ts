import type { HostClient } from './types'

/** For the reason to reach a client that is not read any more. */
const CLOSE_DELAY_MS = 1000

export const isOpen = (client: HostClient): boolean => !client.ended && !client.closeTimer && !client.socket.destroyed

/** Puts `handle` between the first packet of a kind and the protocol library, which hears of it only through `proceed`. */
export function intercept<Packet>(
  client: HostClient,
  name: string,
  handle: (packet: Packet, proceed: (packet: Packet) => void) => void,
): void {
  const listeners = client.listeners(name) as ((packet: Packet) => void)[]
  client.removeAllListeners(name)
  client.once(name, (first: Packet) => handle(first, (packet) => listeners.forEach((listener) => listener(packet))))
}

/** Says why in the login state's packet, which is the same in every version of the game since 1.7. */
export function refuseLogin(client: HostClient, reason: string): void {
  if (!isOpen(client)) return
  client.state = 'login'
  client.end(reason)
  hangUpSoon(client)
}

export function hangUpSoon(client: HostClient): void {
  setTimeout(() => client.socket.destroy(), CLOSE_DELAY_MS).unref()
}
