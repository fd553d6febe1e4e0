import type { KeyObject } from 'node:crypto'
import { intercept, isOpen } from './clients'
import type { HostClient } from './types'
import { FORWARDING_CHANNEL, FORWARDING_VERSION, readForwardedPlayer } from './velocity-forwarding'

/** Any number will do that another plugin's own question is unlikely to have. */
const MESSAGE_ID = 0x76656c

/** Holds a login at its start, until Velocity has vouched for the player. The reader refuses it if a listener throws. */
export function awaitForwarding(
  client: HostClient,
  keys: readonly KeyObject[],
  onAddress: (address: string) => void,
): void {
  intercept<{ username: string }>(client, 'login_start', (start, proceed) => {
    // Only for the log, should the login be refused.
    client.username = start.username
    const onAnswer = ({ messageId, data }: { messageId: number; data?: Buffer }) => {
      if (messageId !== MESSAGE_ID) return
      client.off('login_plugin_response', onAnswer)
      const player = readForwardedPlayer(data, keys)
      client.forwarded = player
      onAddress(player.address)
      if (isOpen(client)) proceed({ ...start, username: player.name })
    }
    client.on('login_plugin_response', onAnswer)
    const data = Buffer.of(FORWARDING_VERSION)
    client.write('login_plugin_request', { messageId: MESSAGE_ID, channel: FORWARDING_CHANNEL, data })
  })
}
