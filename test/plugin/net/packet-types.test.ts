import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratchFolder } from '../../support/folders'

test('the packet types are those that `npm run generate` writes', () => {
  const fresh = join(scratchFolder(), 'packet-types.ts')
  execFileSync(process.execPath, ['scripts/write-packet-types.mjs', fresh])
  expect(readFileSync('src/plugin/net/packet-types.ts', 'utf8')).toBe(readFileSync(fresh, 'utf8'))
})
