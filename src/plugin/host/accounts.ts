import { isChecked, PLAYER_NAME } from '../../commands/access'
import { UserError } from '../../core/user-error'
import type { WorldStore } from '../store/world-store'
import { intercept, isOpen, refuseLogin } from './clients'
import type { Proxies } from './proxies'
import type { HostClient, HostConfig, HostServer } from './types'

/**
 * `local` checks no accounts, and so lets in only those who play on this machine. In the last two every login is signed by
 * Velocity, which either must have checked the account, or need not have.
 */
export type AccountMode = 'online' | 'offline' | 'local' | 'velocity' | 'velocity-offline'

/** A modded client adds its own fields after a NUL. */
const THIS_MACHINE = /^(localhost\.?|127(\.\d{1,3}){1,3}|0\.0\.0\.0|\[?(::1|(0:){7}1)\]?)(\0|$)/i
/** Floodgate starts a Bedrock player's name and UUID with these. The rest of the UUID is their Xbox number. */
const FLOODGATE = { name: '.', uuid: '00000000-0000-0000-' }

export const MODE_NOTICES: Record<AccountMode, string> = {
  online: 'Accounts are checked with Mojang. They stay so for this world, until it is served with --offline',
  offline: 'Accounts are not checked',
  local: 'Accounts are not checked, so only players on this machine can join. For others, start with --online',
  velocity: 'Players can join only through Velocity, which must check their accounts',
  'velocity-offline': 'Players can join only through Velocity, which need not check their accounts',
}

/** Decides whether accounts are checked, and has the world remember it. A proxy brings in others, even over loopback. */
export function chooseAccountMode(
  config: HostConfig,
  store: WorldStore,
  localOnly: boolean,
  proxies: Proxies,
): AccountMode {
  const hasVelocity = proxies.velocityKeys.length > 0
  const hasProxy = hasVelocity || proxies.listed.rules.length > 0
  const checksAccounts =
    (config['online-mode'] ?? true) || (localOnly && (hasProxy || store.loadSetup().checksAccounts))
  // Velocity hangs up on a server that asks to check an account again.
  config['online-mode'] = checksAccounts && !hasVelocity
  store.saveSetup({ checksAccounts })
  if (hasVelocity) return checksAccounts ? 'velocity' : 'velocity-offline'
  return checksAccounts ? 'online' : localOnly ? 'local' : 'offline'
}

/** Why the mode does not let this client be who it says it is, if it does not. */
export function accountRefusal(mode: AccountMode, client: HostClient): string | undefined {
  return tunnelRefusal(mode, client) ?? uncheckedRefusal(mode, client) ?? bedrockRefusal(client)
}

/**
 * Gives each client the UUID that Velocity forwarded, if any. With no check, a name is all that tells who someone is, but
 * each spelling hashes to another UUID. So a known name gets the UUID that it is saved under, whatever its letter case,
 * and even if accounts were checked then.
 */
export function assignUuids(config: HostConfig, store: WorldStore, mode: AccountMode): void {
  const { beforeLogin } = config
  config.beforeLogin = (client) => {
    client.uuid = client.forwarded?.uuid ?? client.uuid
    beforeLogin?.(client)
    if (mode === 'velocity' || client.profile || isChecked(client.uuid)) return
    const here = store.uuidsNamed(client.username)
    const known = here.length > 0 ? here : (client.namesakes ?? [])
    if (!known.includes(client.uuid)) client.uuid = known[0] ?? client.uuid
  }
}

/**
 * In a network, a name that this world has never seen may be known to another. So a login that nobody checks waits at its
 * start until the database has been asked. Call it before `queueLogins`, so that Velocity has given the name by then.
 */
export function lookUpNames(
  serv: HostServer,
  mode: AccountMode,
  uuidsNamed: (name: string) => Promise<string[]>,
): void {
  if (mode === 'online' || mode === 'velocity') return
  serv._server.on('connection', (client: HostClient) => {
    intercept<{ username: string }>(client, 'login_start', (start, proceed) => {
      const asked = PLAYER_NAME.test(start.username) ? uuidsNamed(start.username) : Promise.resolve([])
      const goOn = (uuids: string[]) => {
        client.namesakes = uuids
        if (isOpen(client)) proceed(start)
      }
      asked.then(goOn).catch((error: unknown) => {
        refuseLogin(client, error instanceof UserError ? error.message : 'Your login failed')
      })
    })
  })
}

/** The protocol library makes its key at the first login, in JavaScript, which would stall the game. */
export function prepareEncryption(serv: HostServer): void {
  serv._server.serverKey.exportKey('pkcs8-public-pem')
}

/** A tunnel's connections come from this machine too, but their handshake has the name that the player typed. */
function tunnelRefusal(mode: AccountMode, { serverHost }: HostClient): string | undefined {
  if (mode !== 'local' || THIS_MACHINE.test(serverHost)) return undefined
  return (
    'This server does not check accounts, so it lets in only players on its own machine. ' +
    'To let others in, start it with --online, or with --offline if anyone may take any name.'
  )
}

/** A Velocity that checks nothing signs for any name, an operator's too. */
function uncheckedRefusal(mode: AccountMode, { forwarded }: HostClient): string | undefined {
  if (mode !== 'velocity' || isChecked(forwarded?.uuid)) return undefined
  return (
    'The proxy did not check your account. Its owner must set online-mode to true in velocity.toml, ' +
    'or start this server with --offline if anyone may take any name.'
  )
}

/** The dot keeps Bedrock names and Java names apart, so that neither can take the other's progress or place in a list. */
function bedrockRefusal({ username, forwarded }: HostClient): string | undefined {
  const isBedrock = forwarded?.uuid.startsWith(FLOODGATE.uuid) ?? false
  if (username.startsWith(FLOODGATE.name) === isBedrock) return undefined
  return isBedrock
    ? "A Bedrock player's name must start with \".\". The proxy's owner must set Floodgate's username-prefix to that"
    : 'A name that starts with "." is only for Bedrock players who come through Floodgate'
}
