import { resolve } from 'node:path'
import { inspect } from 'node:util'
import type { HostServer } from '../host/types'
import type { CheckedSettings } from '../settings'
import { LogFiles } from './log-files'
import { textLogger } from './text-logger'

const LEVELS = [
  ['info', 'info'],
  ['warn', 'warn'],
  ['err', 'error'],
] as const

/** Has all that goes to the host's log go to dated files too. Returns what ends that. */
export function copyLogToFiles(serv: HostServer, world: string, settings: CheckedSettings['logs']): () => void {
  if (!settings.enabled) return () => undefined
  const folder = resolve(settings.folder ?? `${resolve(world)}-logs`)
  const files = new LogFiles(folder, settings, serv.warn.bind(serv))
  const logger = textLogger(files)
  for (const [method, level] of LEVELS) {
    const print = serv[method].bind(serv)
    // Other plugins log whatever they like.
    serv[method] = (message: unknown) => {
      logger[level](String(message))
      print(message as string)
    }
  }
  // It only watches. Node prints the error, and ends the process, as it would have.
  const onCrash = (error: unknown) => logger.error(`Uncaught: ${inspect(error)}`)
  process.on('uncaughtExceptionMonitor', onCrash)
  return () => {
    process.off('uncaughtExceptionMonitor', onCrash)
    logger.info('The server has stopped')
    logger.level = 'silent'
    files.close()
  }
}
