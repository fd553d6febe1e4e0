import { UserError } from '../../core/user-error'
import { refuseLogin } from './clients'
import { parseProxyHeader, type ProxyHeader, startsWithProxyHeader } from './proxy-header'
import type { HostClient } from './types'

/** A proxy sends its header at once, in one piece. */
const HEADER_TIMEOUT_MS = 5000

/**
 * Returns a filter for a client's bytes, which takes the PROXY header off their start, or refuses the client. A listed
 * proxy must send one, or else its clients could send their own. Nobody else may.
 */
export function proxyHeaderFilter(
  client: HostClient,
  isListed: boolean,
  onAddress: (address: string) => void,
): (fresh: Buffer) => Buffer | undefined {
  let start: Buffer | undefined = Buffer.alloc(0)
  const onTimeout = () => refuseLogin(client, 'The PROXY header did not come in time')
  const deadline = isListed ? setTimeout(onTimeout, HEADER_TIMEOUT_MS).unref() : undefined
  client.once('end', () => clearTimeout(deadline))

  return (fresh) => {
    if (!start) return fresh
    start = Buffer.concat([start, fresh])
    try {
      const header = expectedHeader(start, isListed)
      if (!header) return undefined
      const rest = start.subarray(header.length)
      start = undefined
      clearTimeout(deadline)
      if (header.address !== undefined) onAddress(header.address)
      return rest
    } catch (error) {
      refuseLogin(client, (error as Error).message)
      return undefined
    }
  }
}

function expectedHeader(bytes: Buffer, isListed: boolean): ProxyHeader | undefined {
  const hasHeader = startsWithProxyHeader(bytes)
  if (hasHeader === undefined) return undefined
  if (hasHeader && !isListed)
    throw new UserError('A PROXY header came from an address that --proxy-protocol-from does not list')
  if (isListed && !hasHeader)
    throw new UserError('No PROXY header came from an address that --proxy-protocol-from lists')
  return hasHeader ? parseProxyHeader(bytes) : { address: undefined, length: 0 }
}
