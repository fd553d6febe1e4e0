import { existsSync, readFileSync, readdirSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { LogFiles } from '../../../src/plugin/logs/log-files'
import { textLogger } from '../../../src/plugin/logs/text-logger'
import { scratchFolder } from '../../support/folders'

let files, log
const warnings = []

function open(folder, retention = {}) {
  files = new LogFiles(folder, { keep_days: 30, max_megabytes: 200, ...retention }, (line) => warnings.push(line))
  log = textLogger(files)
  return (name) => readFileSync(join(folder, name), 'utf8')
}

beforeEach(() => jest.useFakeTimers({ now: new Date(2026, 2, 9, 23, 59, 30), doNotFake: ['nextTick'] }))
afterEach(() => {
  files.close()
  warnings.length = 0
  jest.useRealTimers()
})

test('each line is in the file of its day at once, as plain text that cannot forge another', () => {
  const read = open(join(scratchFolder(), 'logs'))
  log.info('<Ada> \u001b[31m100%s\u0007 "é"\n2026-03-09 23:59:30 [INFO]: x')
  expect(read('2026-03-09.log')).toBe('2026-03-09 23:59:30 [INFO]: <Ada> 100%s  "é"\n  2026-03-09 23:59:30 [INFO]: x\n')
  jest.advanceTimersByTime(60_000)
  log.error('later')
  files.close()
  log.warn('after a restart')
  expect(read('2026-03-10.log')).toBe(
    '2026-03-10 00:00:30 [ERROR]: later\n2026-03-10 00:00:30 [WARN]: after a restart\n',
  )
})

test('old logs go, and no other file', () => {
  const folder = scratchFolder()
  const kept = ['2020-01-01.log.gz', '2026-03-07.log', 'notes.log']
  for (const name of [...kept, '2026-03-06.log', '2026-03-06.2.log']) writeFileSync(join(folder, name), 'x')
  open(folder, { keep_days: 2 })
  log.info('now')
  expect(readdirSync(folder).sort()).toEqual([...kept, '2026-03-09.log'].sort())
})

test('a flood cannot fill the disk, and the latest lines stay', () => {
  const folder = scratchFolder()
  const read = open(folder, { max_megabytes: 1 })
  for (let line = 0; line < 300; line++) log.info(`${'x'.repeat(9950)} ${line}`)
  const total = readdirSync(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0)
  expect(total).toBeGreaterThan(700_000)
  expect(total).toBeLessThan(1_020_000)
  expect(read('2026-03-09.28.log')).toMatch(/ 299\n$/)
})

test('a folder that cannot be written gets one warning, and is used once it can be', () => {
  const folder = join(scratchFolder(), 'logs')
  writeFileSync(folder, 'in the way')
  const read = open(folder)
  for (let minute = 0; minute < 3; minute++, jest.advanceTimersByTime(60_000)) log.info('lost')
  expect(warnings).toEqual([expect.stringContaining(`Cannot write the log to ${folder}`)])
  rmSync(folder)
  log.info('back')
  expect(read('2026-03-10.log')).toMatch(/^[^\n]*back\n$/)
})

// Only Linux has a file that is always full.
;(existsSync('/dev/full') ? test : test.skip)('a full disk throws nothing', () => {
  const folder = scratchFolder()
  symlinkSync('/dev/full', join(folder, '2026-03-09.log'))
  open(folder)
  log.info('one')
  log.info('two')
  expect(warnings).toEqual([expect.stringContaining('ENOSPC')])
})
