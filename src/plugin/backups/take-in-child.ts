import { fork } from 'node:child_process'
import { once } from 'node:events'
import { lowerPriority } from '../niceness'
import type { Owner } from './backup'

export interface BackupOrder extends Owner {
  readonly out: string
  readonly configFolder: string | undefined
}

export type BackupOutcome = { readonly hasContent: boolean } | { readonly failure: string }

/**
 * A thread would not do. Closing any handle on the database drops the locks that SQLite holds for the whole process,
 * and a stop would have to wait for the copy.
 */
export async function backUpInChild(order: BackupOrder, signal: AbortSignal): Promise<BackupOutcome> {
  const child = fork(require.resolve('./backup-process'), [JSON.stringify(order)], {
    execArgv: [],
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    signal,
    killSignal: 'SIGKILL',
  })
  let outcome: BackupOutcome | undefined
  child.once('message', (message: BackupOutcome) => (outcome = message))
  child.once('spawn', () => lowerPriority(child.pid!))
  const [code, killedBy] = (await once(child, 'close')) as [number | null, string | null]
  return outcome ?? { failure: `its process ended with ${killedBy ?? `code ${code!}`}` }
}
