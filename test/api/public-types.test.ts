import { readFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { PROJECT } from '../support/cli'

test("the package's types reach no internals, and no other package", () => {
  const reached = new Set([join(PROJECT, 'dist/plugin/index.d.ts')])
  const packages = new Set()
  for (const file of reached) {
    for (const [, path] of readFileSync(file, 'utf8').matchAll(/(?:from |import ?\(?)['"]([^'"]+)['"]/g)) {
      if (path.startsWith('.')) reached.add(join(dirname(file), `${path.replace(/\/types$/, '$&/index')}.d.ts`))
      else packages.add(path)
    }
  }
  const names = [...reached].map((file) => relative(join(PROJECT, 'dist'), file).replaceAll('\\', '/'))
  expect(names).toContain('api/types/views.d.ts')
  expect(names.filter((name) => !name.startsWith('api/types/')).sort()).toEqual([
    'plugin/index.d.ts',
    'plugin/public-types.d.ts',
  ])
  expect([...packages]).toEqual(['node:events'])
})
