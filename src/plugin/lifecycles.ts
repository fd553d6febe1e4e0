import type { GameServer } from './game-server'
import type { HostServer } from './host/types'
import type { Lifecycle } from './lifecycle'

/** Of each host that has loaded the plugin. */
export const lifecycles = new WeakMap<HostServer, Lifecycle>()

/** Resolves once players can join. It gives our own tools more than `ready` gives other plugins. */
export async function gameServerOf(serv: HostServer): Promise<GameServer> {
  const lifecycle = lifecycles.get(serv)
  if (!lifecycle) throw new Error('This server has not loaded the cobblesurvival plugin')
  return lifecycle.ready
}
