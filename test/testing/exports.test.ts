import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { PROJECT } from '../support/cli'
import { folderWith } from '../support/plugin-files'

const folder = folderWith({})
const node = (...args) => execFileSync(process.execPath, args, { cwd: folder, encoding: 'utf8' }).trim()

test('neither entry loads the bots, since a live server imports both', () => {
  const script = `
    const kinds = [require('cobblesurvival').server, require('cobblesurvival/testing').startServer].map((it) => typeof it)
    const isLoaded = (name) => Object.keys(require.cache).some((path) => path.includes(name))
    JSON.stringify([...kinds, isLoaded('minecraft-data'), isLoaded('mineflayer')])`
  expect(JSON.parse(node('-p', script))).toEqual(['function', 'function', true, false])
})

test('an ES module gets the test kit by name, and no internal file', () => {
  const script = `
    import { ensure, skipped, startServer } from 'cobblesurvival/testing'
    const codeOf = (path) => { try { return import.meta.resolve('cobblesurvival/' + path) && 'found' } catch (error) { return error.code } }
    const paths = ['package.json', 'world/schema/zones.schema.json', 'dist/tools/cli.js', 'dist/testing/harness/tester.js']
    console.log([ensure, skipped, startServer].map((it) => typeof it).join(), paths.map(codeOf).join())`
  expect(node('--input-type=module', '-e', script)).toBe(
    'function,function,function found,found,found,ERR_PACKAGE_PATH_NOT_EXPORTED',
  )
})

test("the test kit's types reach no internals", () => {
  const reached = new Set([join(PROJECT, 'dist/testing/index.d.ts')])
  for (const file of reached) {
    for (const [, path] of readFileSync(file, 'utf8').matchAll(/['"](\.\.?\/[^'"]+)['"]/g)) {
      reached.add(join(dirname(file), `${path}.d.ts`))
    }
  }
  const names = [...reached].map((file) => relative(join(PROJECT, 'dist/testing'), file))
  expect(names.sort()).toEqual(['findings.d.ts', 'index.d.ts', 'types.d.ts'])
})
