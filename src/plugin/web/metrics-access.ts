import { randomUUID } from 'node:crypto'
import type { IncomingMessage } from 'node:http'
import { canonicalAddress } from '../../core/ip-address'
import { type CheckedSettings, LOOPBACK, THIS_MACHINE } from '../settings'
import { bearsToken } from './bearer-token'

const OWN_NAME = /^(localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0|\[::\])(:\d+)?$/i
const PROXY_HEADER = /^(forwarded|via|x-forwarded-.*|x-real-ip)$/

/** With a token, only who has it may read the metrics. With none, only a program on this machine may. */
export function mayReadMetrics(request: IncomingMessage, token: string | undefined): boolean {
  return token === undefined ? isLocal(request) : bearsToken(request.headers, token)
}

/**
 * A TCP tunnel brings strangers in from loopback, and nothing gives it away. So a server that is set up for one trusts
 * no address: until it is given a token, it has one that nobody knows.
 */
export function metricsTokenOf({ web, network }: Pick<CheckedSettings, 'web' | 'network'>): string | undefined {
  const isOnLoopback = THIS_MACHINE.includes(network.host ?? LOOPBACK)
  const isTunnelled = (isOnLoopback && network.accounts === 'online') || Boolean(network.proxy_protocol_from?.length)
  return web.metrics_token ?? (isTunnelled ? randomUUID() : undefined)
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
