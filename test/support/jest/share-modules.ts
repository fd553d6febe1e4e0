import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { dependencies } from '../../../package.json'

const SOURCE = join(__dirname, '../../../src')

// Jest would load every module again for each test file. These stand-ins hand out the ones that the worker has kept.
if (globalThis.requireKept) {
  const sources = readdirSync(SOURCE, { recursive: true }).filter((name) => name.endsWith('.ts'))
  for (const name of [...Object.keys(dependencies), ...sources.map((name) => join(SOURCE, name))]) {
    // Some packages have no main module, which jest would complain of.
    jest.doMock(name, () => globalThis.requireKept(name), { virtual: name in dependencies })
  }
}
