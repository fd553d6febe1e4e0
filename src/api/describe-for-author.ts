import { dirname } from 'node:path'
import { inspect } from 'node:util'
import { UserError } from '../core/user-error'

const OUR_CODE = dirname(__dirname)

/** The stack says where in the plugin it went wrong. Node's own frames, and ours, do not. */
export function describeForAuthor(error: unknown): string {
  if (error instanceof UserError) return error.message
  const isNoise = (line: string) => /^\s+at /.test(line) && (line.includes('node:') || line.includes(OUR_CODE))
  if (!(error instanceof Error)) return inspect(error)
  const lines = (error.stack ?? error.message).split('\n').filter((line) => !isNoise(line))
  // A failed `fetch` says nothing else of use.
  if (error.cause instanceof Error) lines.push(`Caused by: ${error.cause.message}`)
  return lines.join('\n')
}
