#!/usr/bin/env node
import yargs, { type CommandModule } from 'yargs'
import { UserError } from '../core/user-error'
import { withoutUrls } from '../core/without-urls'
import { COMMON_OPTIONS } from './commands/options'

const COMMANDS: Record<string, () => Promise<CommandModule>> = {
  serve: async () => (await import('./commands/serve.js')).serveCommand,
  quick_check: async () => (await import('../testing/quick-check/command.js')).quickCheckCommand,
  init: async () => (await import('./commands/init.js')).initCommand,
  edit: async () => (await import('./commands/edit.js')).editCommand,
  validate: async () => (await import('./commands/validate.js')).validateCommand,
  merged: async () => (await import('./commands/merged.js')).mergedCommand,
  simulate: async () => (await import('./commands/simulate.js')).simulateCommand,
  zone: async () => (await import('./commands/zone.js')).zoneCommand,
  map: async () => (await import('./commands/map.js')).mapCommand,
  species: async () => (await import('./commands/species.js')).speciesCommand,
  raid: async () => (await import('./commands/raid.js')).raidCommand,
  import: async () => (await import('./commands/import.js')).importCommand,
  export: async () => (await import('./commands/export.js')).exportCommand,
  pregen: async () => (await import('./commands/pregen.js')).pregenCommand,
  backup: async () => (await import('./commands/backup.js')).backupCommand,
  restore: async () => (await import('./commands/restore.js')).restoreCommand,
  network: async () => (await import('./commands/network.js')).networkCommand,
  bench: async () => (await import('../bench/command.js')).benchCommand,
}

async function main(): Promise<void> {
  const words = process.argv.slice(2)
  await yargs(words)
    .scriptName('cobblesurvival')
    .options(COMMON_OPTIONS)
    .command(await commandsFor(words))
    .demandCommand(1, 'Name a command')
    .recommendCommands()
    .strict()
    .fail((message: string | null, error) => {
      throw message ? new UserError(`${message}. See cobblesurvival --help`) : error
    })
    .parseAsync()
}

/** Loading them all is slow, and only the help and the suggestion for a typo need that. */
async function commandsFor([name = '']: readonly string[]): Promise<CommandModule[]> {
  const loaders = Object.hasOwn(COMMANDS, name) ? [COMMANDS[name]!] : Object.values(COMMANDS)
  return Promise.all(loaders.map((load) => load()))
}

main().catch((error: unknown) => {
  // The system's own errors, such as a missing folder or a full disk, name their cause well enough.
  const isExplained = error instanceof UserError || (error instanceof Error && 'syscall' in error)
  console.error(isExplained ? withoutUrls(error.message) : error)
  process.exit(1)
})
