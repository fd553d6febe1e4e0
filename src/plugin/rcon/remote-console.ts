import { setTimeout as sleep } from 'node:timers/promises'
import { execute } from '../../commands/dispatcher'
import { printable } from '../../core/printable'
import { type Text, plainText } from '../../minecraft/text'
import type { GameServer } from '../game-server'
import type { RemoteConsole } from './rcon-server'

const PATIENCE_MS = 30_000

/** Runs lines with the console's rights. Each, and all that it answers, goes to the log too. */
export function remoteConsoleOf(server: GameServer, patienceMs = PATIENCE_MS): RemoteConsole {
  const { game } = server
  return {
    log: (message) => server.log(message),
    logFault: (error) => game.logFault('RCON', error),
    whenSaved: (act) => server.whenSaved(act),
    async run(line, address, send) {
      if (line.trim() === '') return
      const reply = (...text: Text[]) => {
        server.log(plainText(text))
        send(printable(plainText(text)))
      }
      const work: Promise<void>[] = []
      const remote = { name: `RCON (${address})`, waitFor: (promise: Promise<void>) => void work.push(promise) }
      execute({ game, server, sender: undefined, remote, reply }, printable(line))
      if (work.length > 0 && !(await endsWithin(patienceMs, Promise.all(work))))
        reply("Still at work. The rest goes to the server's log")
    },
  }
}

function endsWithin(milliseconds: number, work: Promise<unknown>): Promise<boolean> {
  return Promise.race([work.then(() => true), sleep(milliseconds, false, { ref: false })])
}
