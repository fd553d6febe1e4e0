import { type DestinationStream, type Logger, levels, pino } from 'pino'
import { logText } from './log-text'
import { timestamp } from './timestamp'

/** A logger that writes lines such as `2026-03-09 17:05:00 [INFO]: Ada joined`, each at once. */
export function textLogger(out: DestinationStream): Logger {
  const entry = {
    // This has pino set the level and the message here before each write.
    [Symbol.for('pino.metadata')]: true,
    lastLevel: 0,
    lastMsg: '',
    write() {
      const level = levels.labels[entry.lastLevel]!.toUpperCase()
      out.write(`${timestamp(new Date())} [${level}]: ${logText(entry.lastMsg)}\n`)
    },
  }
  return pino({ base: null }, entry)
}
