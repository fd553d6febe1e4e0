import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { PROJECT, runNode } from '../support/cli'
import { scratchFolder } from '../support/folders'

const SCRIPT = join(PROJECT, 'scripts/write-indexes.mjs')

test('the lists of behaviours and kinds are those that `npm run generate` writes', async () => {
  expect(await runNode([SCRIPT, '--check'], { cwd: PROJECT })).toMatchObject({ code: 0, stderr: '' })
})

test('a new file makes its list stale, until it is written again', async () => {
  const cwd = scratchFolder()
  const kinds = join(cwd, 'src/game/hazards/kinds')
  cpSync(join(PROJECT, 'src/game/hazards/kinds'), kinds, { recursive: true })
  cpSync(join(PROJECT, 'package.json'), join(cwd, 'package.json'))
  writeFileSync(join(kinds, 'thin-air.ts'), 'export const kinds = []\n')
  expect(await runNode([SCRIPT, '--check'], { cwd })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('stale'),
  })
  await runNode([SCRIPT], { cwd })
  expect(readFileSync(join(kinds, 'index.ts'), 'utf8')).toContain('...poison, ...thinAir]')
})
