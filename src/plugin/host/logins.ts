import { inspect } from 'node:util'
import { UserError } from '../../core/user-error'
import type { Account } from '../../engine/accounts'
import type { Connection } from '../net/connection'
import type { Clientbound, Serverbound } from '../net/packet-types'
import { textNbt } from '../net/text-nbt'
import { type AccountMode, accountRefusal } from './accounts'
import { isOpen } from './clients'
import { describeLogin } from './login-log'
import type { HostClient, HostConfig, HostServer } from './types'

const PLAYER_LIST_HEADER: keyof Clientbound = 'playerlist_header'

const clientSettings = new WeakMap<HostClient, Serverbound['settings']>()

/** A real client sends its view distance while it is being configured, before the host listens for it. */
export function rememberClientSettings(serv: HostServer): void {
  serv._server.prependListener('connection', (client: HostClient) => {
    client.on('settings', (settings: Serverbound['settings']) => clientSettings.set(client, settings))
  })
}

export const settingsOf = (client: HostClient): Connection['settings'] => clientSettings.get(client)

interface Gate {
  refusalOf(account: Pick<Connection, 'name' | 'uuid' | 'address' | 'cookie'>): string | undefined
  /** In a network, waits until this server holds the player. The result is to be called when the client has gone. */
  admit(account: Account): Promise<() => void>
}

/** The host lets anyone in, even twice, and before the world is ready. This decides first. */
export function screenLogins(serv: HostServer, ready: Promise<Gate>, mode: AccountMode): void {
  const hostLogins = serv._server.listeners('playerJoin') as ((client: HostClient) => void)[]
  serv._server.removeAllListeners('playerJoin')
  serv._server.on('playerJoin', (client: HostClient) => {
    void ready.then(async (gate) => {
      if (client.ended) return
      const check = () => refusalOf(gate, mode, client)
      // A ban may come, or the last seat go, during the wait.
      const refusal = check() ?? (await awaitCustody(serv, gate, client)) ?? check()
      if (!isOpen(client)) return
      if (refusal !== undefined) return client.end(refusal, textNbt(refusal))
      serv.info(`Let in ${describeLogin(client)}`)
      // The host writes a player list header at once, before the client has a world to show it in.
      const write = client.write.bind(client)
      client.write = (name, params) => (name === PLAYER_LIST_HEADER ? undefined : write(name, params))
      for (const login of hostLogins) login(client)
    })
  })
}

/**
 * Velocity leaves a player's server as soon as the next one says that the login succeeded. Whoever is refused before
 * that stays where they are. Call it after `assignUuids`.
 */
export function screenForwardedLogins(config: HostConfig, ready: Promise<Gate>, mode: AccountMode): void {
  let gate: Gate | undefined
  ready.then((opened) => (gate = opened)).catch(() => undefined)
  const { beforeLogin } = config
  config.beforeLogin = (client) => {
    beforeLogin?.(client)
    const refusal = gate && client.forwarded && refusalOf(gate, mode, client)
    // Only a throw stops the protocol library here. Whoever passed it the packet refuses the login.
    if (refusal) throw new UserError(refusal)
  }
}

function refusalOf(gate: Gate, mode: AccountMode, client: HostClient): string | undefined {
  const { username: name, uuid, address, cookie } = client
  return accountRefusal(mode, client) ?? gate.refusalOf({ name, uuid, address, cookie })
}

/** Returns why the player cannot be had, if they cannot. */
async function awaitCustody(serv: HostServer, gate: Gate, client: HostClient): Promise<string | undefined> {
  try {
    const end = await gate.admit({ uuid: client.uuid, name: client.username })
    if (client.ended) end()
    else client.once('end', end)
  } catch (error) {
    if (error instanceof UserError) return error.message
    serv.err(`In ${client.username}'s login: ${inspect(error)}`)
    return "Your saved game could not be read. The server's log says why."
  }
}
