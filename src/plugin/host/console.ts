import { createRequire } from 'node:module'
import readline from 'node:readline'
import { logText } from '../logs/log-text'
import { timestamp } from '../logs/timestamp'
import type { HostPlayer, HostServer } from './types'

/**
 * Starts a host that is ours alone. Left to itself it prompts and moves the cursor even in a file, reports a world and a
 * seed that are not in use, and prints a stack trace whenever a client drops.
 */
export function startQuietHost(options: object): HostServer {
  const serv = withOwnConsole(() => {
    // Merely loading the host takes over standard input.
    const host = createRequire(__filename)('flying-squid') as { createMCServer(options: object): HostServer }
    return host.createMCServer({ ...options, noConsoleOutput: true })
  })
  for (const event of ['clientError', 'error']) serv.removeAllListeners(event)
  // Joins and leaves are in the game's own log.
  serv.on('newPlayer', (player: HostPlayer) => player.removeAllListeners('spawned').removeAllListeners('disconnected'))
  serv.log = () => undefined
  serv.once('listening', () => {
    serv.log = (message) => console.log(`${timestamp(new Date())} ${logText(message)}`)
  })
  return serv
}

/** The host has no option for its console, so it gets ours while it loads. */
function withOwnConsole<T>(load: () => T): T {
  const { createInterface, cursorTo } = readline
  const isTerminal = process.stdin.isTTY && process.stdout.isTTY
  const open = () =>
    createInterface({ input: process.stdin, output: isTerminal ? process.stdout : undefined })
      // Otherwise the first Ctrl-C at a terminal only closes the console.
      .on('SIGINT', () => process.exit())
  Object.assign(readline, { createInterface: open, cursorTo: () => true })
  try {
    return load()
  } finally {
    Object.assign(readline, { createInterface, cursorTo })
  }
}
