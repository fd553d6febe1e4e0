#!/usr/bin/env node
import yargs from 'yargs'
import { UserError } from '../core/user-error'
import { backupCommand } from './commands/backup'
import { benchCommand } from '../bench/command'
import { exportCommand } from './commands/export'
import { importCommand } from './commands/import'
import { initCommand } from './commands/init'
import { mapCommand } from './commands/map'
import { COMMON_OPTIONS } from './commands/options'
import { pregenCommand } from './commands/pregen'
import { quickCheckCommand } from '../testing/quick-check/command'
import { raidCommand } from './commands/raid'
import { restoreCommand } from './commands/restore'
import { serveCommand } from './commands/serve'
import { simulateCommand } from './commands/simulate'
import { speciesCommand } from './commands/species'
import { validateCommand } from './commands/validate'
import { zoneCommand } from './commands/zone'

async function main(): Promise<void> {
  await yargs(process.argv.slice(2))
    .scriptName('cobblesurvival')
    .options(COMMON_OPTIONS)
    .command(serveCommand)
    .command(quickCheckCommand)
    .command(initCommand)
    .command(validateCommand)
    .command(simulateCommand)
    .command(zoneCommand)
    .command(mapCommand)
    .command(speciesCommand)
    .command(raidCommand)
    .command(importCommand)
    .command(exportCommand)
    .command(pregenCommand)
    .command(backupCommand)
    .command(restoreCommand)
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
