import { cliCommand } from './options'

export const pregenCommand = cliCommand('pregen', '', {}, () => undefined)
