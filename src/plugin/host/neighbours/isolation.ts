import type { EventEmitter } from 'node:events'
import { inspect } from 'node:util'
import type { HostPlayer, HostServer } from '../types'
import { CHAT_EVENTS } from './chat'

type Listener = (...args: unknown[]) => unknown

/** In the host, a throw in any of these would end the process, or keep the other listeners from running. */
export function isolateNeighbours(serv: HostServer): void {
  const guarded = (where: string, listener: Listener): Listener =>
    async function (this: unknown, ...args) {
      try {
        await listener.apply(this, args)
      } catch (error) {
        serv.err(`In ${where}: ${inspect(error)}`)
      }
    }
  const guardEvents = (emitter: EventEmitter, names: readonly (string | symbol)[]) => {
    const [emit, listeners] = [emitter.emit.bind(emitter), emitter.listeners.bind(emitter)]
    const guardedListeners = (name: string | symbol) =>
      emitter
        .rawListeners(name)
        .map((each) => guarded(`another plugin's listener to ${String(name)}`, each as Listener))
    // The host's behaviours fetch the listeners and call them, in place of `emit`.
    emitter.listeners = (name) => (names.includes(name) ? guardedListeners(name) : listeners(name))
    emitter.emit = (name, ...args: unknown[]) => {
      if (!names.includes(name)) return emit(name, ...args)
      const heard = guardedListeners(name)
      for (const listener of heard) listener.apply(emitter, args)
      return heard.length > 0
    }
  }

  guardEvents(serv, ['newPlayer'])
  serv.prependListener('newPlayer', (hostPlayer: HostPlayer) =>
    guardEvents(hostPlayer, ['asap', 'spawned', 'disconnected', ...CHAT_EVENTS]),
  )
  serv.once('asap', () => {
    for (const [name, plugin] of Object.entries(serv.plugins)) {
      for (const hook of ['player', 'entity'] as const)
        plugin[hook] &&= guarded(`the ${hook} hook of "${name}"`, plugin[hook])
    }
  })
}
