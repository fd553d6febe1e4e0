import type { HostPlayer, HostServer } from './types'

/**
 * For when the host is ours alone. Its log moves the cursor even in a file, reports a world and a seed that are not in
 * use, and prints a stack trace whenever a client drops.
 */
export function quietHost(serv: HostServer, print: (line: string) => void): void {
  for (const event of ['clientError', 'error']) serv.removeAllListeners(event)
  // Joins and leaves are in the game's own log.
  serv.on('newPlayer', (player: HostPlayer) => player.removeAllListeners('spawned').removeAllListeners('disconnected'))
  serv.once('listening', () => {
    serv.log = (message) => print(`${new Date().toTimeString().slice(0, 8)} ${message}`)
  })
}
