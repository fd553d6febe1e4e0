import { stripVTControlCharacters } from 'node:util'
import { printable } from '../../core/printable'

/** Further lines of a message are indented, so that none can pass for an entry of its own. */
export function logText(message: string): string {
  return stripVTControlCharacters(message).split(/\r?\n/).map(printable).join('\n  ')
}
