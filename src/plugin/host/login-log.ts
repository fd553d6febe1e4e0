import { printable } from '../../core/printable'
import type { HostClient, HostServer } from './types'

const MAX_NAME_SHOWN = 32

/** Logs each login that ends before the game has taken it over, whoever refuses it. */
export function logRefusals(serv: HostServer): void {
  serv._server.prependListener('connection', (client: HostClient) => {
    const end = client.end.bind(client)
    client.end = (reason: unknown, nbtReason) => {
      const isLoggingIn = !client.ended && !client.closeTimer && !['handshaking', 'status'].includes(client.state)
      if (isLoggingIn) serv.info(printable(`Refused ${describeLogin(client)}: ${String(reason)}`))
      end(reason as string, nbtReason)
    }
  })
}

/** A login may end before its name or its UUID is known, and the name may be any text. */
export function describeLogin(client: HostClient): string {
  const { username, uuid } = client as Partial<HostClient>
  const name = username === undefined ? 'a login' : JSON.stringify(username.slice(0, MAX_NAME_SHOWN))
  return `${name}${uuid ? ` (${uuid})` : ''} from ${client.address}`
}
