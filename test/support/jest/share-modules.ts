import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { dependencies } from '../../../package.json'

const SOURCE = join(__dirname, '../../../src')
const { loadPackage, loadKept } = globalThis.outsideJest

// Jest would load every module again for each test file. These stand-ins hand out the ones that the worker has kept.
for (const name of Object.keys(dependencies)) {
  jest.doMock(name, () => loadPackage(name), { virtual: true })
}

if (loadKept) {
  for (const name of readdirSync(SOURCE, { recursive: true }).filter((name) => name.endsWith('.ts'))) {
    jest.doMock(join(SOURCE, name), () => loadKept(join(SOURCE, name)))
  }
}
