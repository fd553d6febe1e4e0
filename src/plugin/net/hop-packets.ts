import type { Session } from './session'

/** A client keeps a cookie through a transfer, and shows it to any server that asks. */
export const TICKET_COOKIE = 'cobblesurvival:ticket'

/** Velocity answers on BungeeCord's channel. */
const PROXY_CHANNEL = 'bungeecord:main'

/** A client hangs up by itself. If the server were first, it might show "Disconnected" instead of going on. */
const HANGS_UP_WITHIN_MS = 5000

export function transfer(session: Session, host: string, port: number, ticket: Buffer): void {
  session.out.send('store_cookie', { key: TICKET_COOKIE, value: ticket })
  session.out.send('transfer', { host, port })
  session.lingerMs = HANGS_UP_WITHIN_MS
}

/** The proxy hangs up once the other server has taken the login, and otherwise leaves the player where they are. */
export function askProxyToConnect({ out }: Session, server: string): void {
  out.send('custom_payload', { channel: PROXY_CHANNEL, data: Buffer.concat(['Connect', server].map(javaString)) })
}

/** As `DataOutput.writeUTF` writes ASCII. */
function javaString(text: string): Buffer {
  return Buffer.concat([Buffer.of(text.length >> 8, text.length & 0xff), Buffer.from(text, 'ascii')])
}
