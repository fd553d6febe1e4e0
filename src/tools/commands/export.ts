import { cliCommand } from './options'

export const exportCommand = cliCommand('export', '', {}, () => undefined)
