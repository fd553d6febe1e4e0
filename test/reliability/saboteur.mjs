// Loaded into a process under test, to bring about faults from within it. Each message names one of `FAULTS`.

import { execFileSync } from 'node:child_process'
import { createRequire } from 'node:module'
import process from 'node:process'
import { URL } from 'node:url'
import { isMainThread } from 'node:worker_threads'

const threads = new Set()
const doomed = { task: undefined, times: 0 }

const FAULTS = {
  /** No file may be written past this size, which stands in for a full disk. It needs Linux. */
  limitFiles: (bytes) => execFileSync('prlimit', [`--pid=${process.pid}`, `--fsize=${bytes}`]),
  killThreads: () => Promise.all([...threads].map((thread) => thread.terminate())),
  /** Kills each thread that is given this task. */
  killThreadsAt: (task, times) => Object.assign(doomed, { task, times: Number(times) }),
}

function bringAbout(message) {
  const [fault, ...details] = message.split(' ')
  return FAULTS[fault](...details)
}

function watchThreads() {
  process.on('worker', (thread) => threads.add(thread))
  const { prototype } = createRequire(import.meta.url)('piscina').Piscina
  const { run } = prototype
  prototype.run = function (order, options) {
    if ((options ?? this.options).name === doomed.task && doomed.times-- > 0)
      for (const thread of this.threads) void thread.terminate()
    return run.call(this, order, options)
  }
}

if (isMainThread) {
  watchThreads()
  process.on('message', async (message) => {
    await bringAbout(message)
    process.stdout.write(`Sabotaged: ${message}\n`)
  })
  process.channel.unref()
  const atStart = new URL(import.meta.url).searchParams.get('atStart')
  if (atStart) bringAbout(atStart)
}
