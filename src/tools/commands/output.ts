import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'

export function writeOutput(path: string, contents: string | Buffer): void {
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, contents)
  console.log(`Wrote ${path}`)
}
