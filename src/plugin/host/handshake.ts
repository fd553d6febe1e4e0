import { MINECRAFT_VERSION, registry } from '../../minecraft/registry'
import { TICKET_COOKIE } from '../net/hop-packets'
import type { Handshake } from '../net/packet-types'
import { intercept, refuseLogin } from './clients'
import type { HostClient } from './types'

const INTENTS = { status: 1, login: 2, transfer: 3 }

const WRONG_VERSION =
  `This server needs Minecraft Java ${MINECRAFT_VERSION}.\n\n` +
  'In the Minecraft Launcher, open Installations and click New Installation. ' +
  `Under Version choose "release ${MINECRAFT_VERSION}", save it, and click Play beside it.`

/** The protocol library hangs up on another version before it could say why, and leaves a transfer waiting. */
export function answerHandshake(client: HostClient): void {
  intercept<Handshake['set_protocol']>(client, 'set_protocol', (handshake, proceed) => {
    const { nextState: intent, protocolVersion } = handshake
    if (intent === INTENTS.status) proceed(handshake)
    else if (protocolVersion !== registry.version.version) refuseLogin(client, WRONG_VERSION)
    // Someone whom another server sent here logs in like anyone else, and is checked like anyone else.
    else if (intent === INTENTS.login || intent === INTENTS.transfer) {
      if (intent === INTENTS.transfer) askForTicket(client)
      proceed({ ...handshake, nextState: INTENTS.login })
    } else refuseLogin(client, `Your handshake has the unknown intent ${intent}`)
  })
}

/** By configuration the line is encrypted. A client answers in order, so its cookie comes before it plays, or never. */
function askForTicket(client: HostClient): void {
  client.on('state', (state: string) => {
    if (state === 'configuration') client.write('cookie_request', { cookie: TICKET_COOKIE })
  })
  client.on('cookie_response', ({ key, value }: { key: string; value?: Buffer }) => {
    if (key === TICKET_COOKIE) client.cookie = value
  })
}
