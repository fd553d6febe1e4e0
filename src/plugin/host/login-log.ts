import { printable } from '../../core/printable'
import { TokenBucket } from '../../core/token-bucket'
import type { HostClient, HostServer } from './types'

const MAX_NAME_SHOWN = 32
/** By the millisecond. A refusal takes no account, so with no limit anyone could push all else out of the log's files. */
const REFUSALS_LOGGED = { most: 300, rate: 1 / 10_000 }

/** Logs each login that ends before the game has taken it over, whoever refuses it. */
export function logRefusals(serv: HostServer): void {
  const log = withinLimit(serv)
  serv._server.prependListener('connection', (client: HostClient) => {
    const end = client.end.bind(client)
    client.end = (reason: unknown, nbtReason) => {
      const isLoggingIn = !client.ended && !client.closeTimer && !['handshaking', 'status'].includes(client.state)
      if (isLoggingIn) log(printable(`Refused ${describeLogin(client)}: ${String(reason)}`))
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

/** Refusals past the limit are counted, ahead of the next that is logged. */
function withinLimit(serv: HostServer): (refusal: string) => void {
  const lines = new TokenBucket(REFUSALS_LOGGED, () => performance.now())
  let unlogged = 0
  return (refusal) => {
    if (!lines.take(1)) {
      unlogged++
      return
    }
    if (unlogged > 0) serv.info(`Refused ${unlogged} more logins, too fast to log each`)
    unlogged = 0
    serv.info(refusal)
  }
}
