import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'

/** Makes any folders that are missing. */
export function writeQuietly(path: string, contents: string | Buffer): void {
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, contents)
}

export function writeOutput(path: string, contents: string | Buffer): void {
  writeQuietly(path, contents)
  console.log(`Wrote ${path}`)
}
