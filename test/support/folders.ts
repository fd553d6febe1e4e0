import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { parse } from 'jsonc-parser'
import { SHIPPED_CONTENT } from '../../src/content/config-folder'

const made: string[] = []

// A world that is served has its logs and backups beside it.
afterAll(() => {
  for (const folder of made)
    for (const ending of ['', '-logs', '-backups']) rmSync(folder + ending, { recursive: true, force: true })
})

/** An empty folder, removed when the test file ends. */
export function scratchFolder() {
  made.push(mkdtempSync(join(tmpdir(), 'cobblesurvival-test-')))
  return made.at(-1)
}

export const shippedText = (file) => readFileSync(join(SHIPPED_CONTENT, file), 'utf8')

/** A config folder. Each file is given as its bytes, or as a function that edits the shipped one. */
export function configWith(files) {
  const folder = scratchFolder()
  for (const [name, given] of Object.entries(files)) {
    let contents = given
    if (typeof given === 'function') {
      const edited = parse(shippedText(name))
      given(edited)
      contents = JSON.stringify(edited, null, 2)
    }
    writeFileSync(join(folder, name), contents)
  }
  return folder
}
