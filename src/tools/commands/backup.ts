import { cliCommand } from './options'

export const backupCommand = cliCommand('backup', '', {}, () => undefined)
