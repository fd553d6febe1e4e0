import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fillNewFolder } from '../../../src/plugin/store/new-folder'
import { scratchFolder } from '../../support/folders'

const write = (draft) => {
  for (const name of ['kept', 'scrap']) writeFileSync(join(draft, name), 'new')
  return { files: ['kept'] }
}

test('only the named files appear, and the draft of a killed attempt goes', async () => {
  const folder = scratchFolder()
  mkdirSync(join(folder, '.unfinished-1'))
  await fillNewFolder(folder, write)
  expect(readdirSync(folder)).toEqual(['kept'])
})

test('a failure takes back the folders that were made, and no other', async () => {
  const parent = scratchFolder()
  const fail = (draft) => Promise.reject(new Error(write(draft).files[0]))
  await expect(fillNewFolder(join(parent, 'a/b'), fail)).rejects.toThrow('kept')
  expect([existsSync(parent), readdirSync(parent)]).toEqual([true, []])
})

test('a file that was there, or that came meanwhile, is never overwritten', async () => {
  const folder = scratchFolder()
  const intrude = (draft) => {
    writeFileSync(join(folder, 'kept'), 'old')
    return write(draft)
  }
  for (const fill of [intrude, write]) await expect(fillNewFolder(folder, fill)).rejects.toThrow('already in use')
  expect([readdirSync(folder), readFileSync(join(folder, 'kept'), 'utf8')]).toEqual([['kept'], 'old'])
})
