#!/usr/bin/env node
import yargs from 'yargs'
import { UserError } from '../core/user-error'
import { benchCommand } from './commands/bench'
import { mapCommand } from './commands/map'
import { CONFIG_OPTION } from './commands/options'
import { quickCheckCommand } from './commands/quick-check'
import { raidCommand } from './commands/raid'
import { serveCommand } from './commands/serve'
import { speciesCommand } from './commands/species'
import { validateCommand } from './commands/validate'
import { zoneCommand } from './commands/zone'

async function main(): Promise<void> {
  await yargs(process.argv.slice(2))
    .scriptName('cobblesurvival')
    .options(CONFIG_OPTION)
    .command(serveCommand)
    .command(quickCheckCommand)
    .command(validateCommand)
    .command(zoneCommand)
    .command(mapCommand)
    .command(speciesCommand)
    .command(raidCommand)
    .command(benchCommand)
    .demandCommand(1, 'Name a command')
    .recommendCommands()
    .strict()
    .fail((message: string | null, error) => {
      throw message ? new UserError(`${message}. See cobblesurvival --help`) : error
    })
    .parseAsync()
}

main().catch((error: unknown) => {
  // The system's own errors, such as a missing folder or a full disk, name their cause well enough.
  const isExplained = error instanceof UserError || (error instanceof Error && 'syscall' in error)
  console.error(isExplained ? error.message : error)
  process.exit(1)
})
