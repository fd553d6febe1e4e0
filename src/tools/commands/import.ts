import { cliCommand } from './options'

export const importCommand = cliCommand('import', '', {}, () => undefined)
