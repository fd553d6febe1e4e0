import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { PROJECT } from './cli'
import { scratchFolder } from './folders'

/** A throwaway project with these files, by their paths, in which this package is installed. */
export function folderWith(files) {
  const folder = scratchFolder()
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), text)
  }
  mkdirSync(join(folder, 'node_modules'), { recursive: true })
  symlinkSync(PROJECT, join(folder, 'node_modules/cobblesurvival'), 'junction')
  return folder
}
