import { cliCommand } from './options'

export const simulateCommand = cliCommand('simulate', '', {}, () => undefined)
