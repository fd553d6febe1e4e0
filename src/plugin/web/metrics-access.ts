import { createHash, timingSafeEqual } from 'node:crypto'
import type { IncomingMessage } from 'node:http'
import { canonicalAddress } from '../../core/ip-address'

const OWN_NAME = /^(localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0|\[::\])(:\d+)?$/i
const PROXY_HEADER = /^(forwarded|via|x-forwarded-.*|x-real-ip)$/

/** With a token, only who has it may read the metrics. With none, only a program on this machine may. */
export function mayReadMetrics(request: IncomingMessage, token: string | undefined): boolean {
  if (token === undefined) return isLocal(request)
  const [, given = ''] = /^Bearer (.+)$/i.exec(request.headers.authorization ?? '') ?? []
  return timingSafeEqual(hashOf(given), hashOf(token))
}

/**
 * A reverse proxy brings strangers in from loopback too. It gives itself away by a header of its own, by passing on the
 * public name, or by HTTP/1.0, which a bare `proxy_pass` of nginx speaks.
 */
function isLocal({ socket, headers, httpVersion }: IncomingMessage): boolean {
  const address = canonicalAddress(socket.remoteAddress ?? '') ?? ''
  const isProxied =
    httpVersion === '1.0' ||
    !OWN_NAME.test(headers.host ?? '') ||
    Object.keys(headers).some((name) => PROXY_HEADER.test(name))
  return (address === '::1' || address.startsWith('127.')) && !isProxied
}

const hashOf = (text: string): Buffer => createHash('sha256').update(text).digest()
