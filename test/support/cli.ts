import { execFile } from 'node:child_process'
import { join } from 'node:path'

export const PROJECT = join(__dirname, '../..')
export const CLI = join(PROJECT, 'dist/tools/cli.js')

/** The checkout may be where a real server is set up. */
const env = { ...process.env, COBBLESURVIVAL_SETTINGS: 'none', COBBLESURVIVAL_SHEDDING_ENABLED: 'false' }

export function runNode(args, { input = '', ...options } = {}) {
  return new Promise((resolve) => {
    const child = execFile(process.execPath, args, { timeout: 100_000, env, ...options }, (_, stdout, stderr) =>
      resolve({ code: child.exitCode, stdout, stderr }),
    )
    child.stdin.end(input)
  })
}

/** Runs the built command line to its end. */
export const runCli = (args, input = '') => runNode([CLI, ...args], { input })
