import type { Connection } from '../net/connection'
import type { Clientbound, Serverbound } from '../net/packet-types'
import { textNbt } from '../net/text-nbt'
import { type AccountMode, accountRefusal } from './accounts'
import { describeLogin } from './login-log'
import type { HostClient, HostServer } from './types'

const PLAYER_LIST_HEADER: keyof Clientbound = 'playerlist_header'

const clientSettings = new WeakMap<HostClient, Serverbound['settings']>()

/** A real client sends its view distance while it is being configured, before the host listens for it. */
export function rememberClientSettings(serv: HostServer): void {
  serv._server.prependListener('connection', (client: HostClient) => {
    client.on('settings', (settings: Serverbound['settings']) => clientSettings.set(client, settings))
  })
}

export const settingsOf = (client: HostClient): Connection['settings'] => clientSettings.get(client)

/** The host lets anyone in, even twice, and before the world is ready. This decides first. */
export function screenLogins(
  serv: HostServer,
  ready: Promise<{ refusalOf(account: Pick<Connection, 'name' | 'uuid' | 'address'>): string | undefined }>,
  mode: AccountMode,
): void {
  const hostLogins = serv._server.listeners('playerJoin') as ((client: HostClient) => void)[]
  serv._server.removeAllListeners('playerJoin')
  serv._server.on('playerJoin', (client: HostClient) => {
    void ready.then((gate) => {
      if (client.ended) return
      const { username: name, uuid, address } = client
      const refusal = accountRefusal(mode, client) ?? gate.refusalOf({ name, uuid, address })
      if (refusal !== undefined) return client.end(refusal, textNbt(refusal))
      serv.info(`Let in ${describeLogin(client)}`)
      // The host writes a player list header at once, before the client has a world to show it in.
      const write = client.write.bind(client)
      client.write = (name, params) => (name === PLAYER_LIST_HEADER ? undefined : write(name, params))
      for (const login of hostLogins) login(client)
    })
  })
}
