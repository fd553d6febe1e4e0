import { isChecked } from '../../commands/access'
import type { WorldStore } from '../store/world-store'
import type { HostClient, HostConfig, HostServer } from './types'

/** `local` checks no accounts, and so lets in only those who play on this machine. */
export type AccountMode = 'online' | 'offline' | 'local'

/** A modded client adds its own fields after a NUL. */
const THIS_MACHINE = /^(localhost\.?|127(\.\d{1,3}){1,3}|0\.0\.0\.0|\[?(::1|(0:){7}1)\]?)(\0|$)/i

export const MODE_NOTICES: Record<AccountMode, string> = {
  online: 'Accounts are checked with Mojang. They stay so for this world, until it is served with --offline',
  offline: 'Accounts are not checked',
  local: 'Accounts are not checked, so only players on this machine can join. For others, start with --online',
}

/** Decides whether accounts are checked, and has the world remember it. */
export function chooseAccountMode(config: HostConfig, store: WorldStore, localOnly: boolean): AccountMode {
  const checksAccounts = (config['online-mode'] ?? true) || (localOnly && store.loadSetup().checksAccounts)
  config['online-mode'] = checksAccounts
  store.saveSetup({ checksAccounts })
  return checksAccounts ? 'online' : localOnly ? 'local' : 'offline'
}

/** A tunnel's connections come from this machine too, but their handshake has the name that the player typed. */
export function tunnelRefusal(mode: AccountMode, { serverHost }: HostClient): string | undefined {
  if (mode !== 'local' || THIS_MACHINE.test(serverHost)) return undefined
  return (
    'This server does not check accounts, so it lets in only players on its own machine. ' +
    'To let others in, start it with --online, or with --offline if anyone may take any name.'
  )
}

/** Anyone can type a dot, but only a proxy that signs its logins can give out a UUID of Floodgate's. */
export function bedrockNameRefusal({ username, uuid }: HostClient): string | undefined {
  if (!username.startsWith('.') || uuid.startsWith('00000000-0000-0000-')) return undefined
  return 'A name that starts with "." is only for Bedrock players who come through Floodgate'
}

/**
 * With no check, a name is all that tells who someone is, but the host hashes each spelling to another UUID. So a known
 * name gets the UUID that it is saved under, whatever its letter case, and even if accounts were checked then.
 */
export function recognizeNames(config: HostConfig, store: WorldStore): void {
  const { beforeLogin } = config
  config.beforeLogin = (client) => {
    beforeLogin?.(client)
    if (client.profile || isChecked(client.uuid)) return
    const known = store.uuidsNamed(client.username)
    if (!known.includes(client.uuid)) client.uuid = known[0] ?? client.uuid
  }
}

/** The protocol library makes its key at the first login, in JavaScript, which would stall the game. */
export function prepareEncryption(serv: HostServer): void {
  serv._server.serverKey.exportKey('pkcs8-public-pem')
}
