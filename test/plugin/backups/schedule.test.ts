import { mkdirSync, readdirSync, renameSync, writeFileSync } from 'node:fs'
import promises from 'node:fs/promises'
import { basename, join } from 'node:path'
import { scheduledName } from '../../../src/plugin/backups/retention'
import { BackupSchedule } from '../../../src/plugin/backups/schedule'
import { checkSettings } from '../../../src/plugin/settings'
import { scratchFolder } from '../../support/folders'

const MINUTE = 60_000
const HOUR = 60 * MINUTE
const START = new Date(2026, 0, 10, 0, 0)
const at = (hours, minutes = 0) => new Date(START.getTime() + hours * HOUR + minutes * MINUTE)

let folder, owner, failure, taken, warnings

beforeEach(() => {
  jest.useFakeTimers({ now: START, doNotFake: ['nextTick', 'setImmediate'] })
  folder = scratchFolder()
  owner = { world: scratchFolder(), seed: 1 }
  failure = undefined
  taken = []
  warnings = []
})
afterEach(() => jest.useRealTimers())

function put(name, by = owner, files = ['world.db']) {
  mkdirSync(join(folder, name))
  if (by) writeFileSync(join(folder, name, 'scheduled.json'), JSON.stringify(by))
  for (const file of files) writeFileSync(join(folder, name, file), '')
  return name
}

function start(settings = {}) {
  const take = async (out) => {
    taken.push(new Date())
    if (failure) return { failure }
    put(basename(out))
    return { hasContent: true }
  }
  const log = { info() {}, warn: (line) => warnings.push(line) }
  return new BackupSchedule(owner, checkSettings({ backups: { folder, ...settings } }).backups, take, log)
}

/** Runs the schedule's timer, and waits for the work that it starts. */
async function nextLook() {
  jest.advanceTimersToNextTimer()
  while (jest.getTimerCount() === 0) await new Promise(setImmediate)
}

test('the first is taken after five minutes, and a restart does not bring the next forward', async () => {
  const first = start({ every: '20m' })
  await nextLook()
  first.stop()
  jest.advanceTimersByTime(2 * MINUTE)
  start({ every: '20m' })
  while (taken.length < 2) await nextLook()
  expect(taken).toEqual([at(0, 5), at(0, 25)])
})

test('by default the last four stay, and the last of each of five days', async () => {
  for (let hours = -240; hours < 0; hours += 6) put(scheduledName(at(hours)))
  start()
  await nextLook()
  const kept = [at(-78), at(-54), at(-30), at(-18), at(-12), at(-6), at(0, 5)]
  expect(readdirSync(folder).sort()).toEqual(kept.map(scheduledName))
})

test('it removes only what it made itself, of this world, and left as it was', async () => {
  const old = (days) => scheduledName(at(-24 * days))
  renameSync(join(folder, put(old(20))), join(folder, 'before-the-raid'))
  const kept = [
    'before-the-raid',
    put(old(21).replace('-scheduled', ''), null),
    put(old(22), null),
    put(old(23), { ...owner, seed: 2 }),
    put(old(24), { ...owner, world: scratchFolder() }),
    put(old(25), owner, ['world.db', 'server.lock']),
    put(old(-400)),
    scheduledName(at(0, 5)),
  ]
  put(old(26))
  put(old(27), null, ['.unfinished-1'])
  start({ keep: 1, keep_days: 0 })
  await nextLook()
  expect(readdirSync(folder).sort()).toEqual(kept.sort())
})

test('a failure is logged, removes nothing, and is tried again in half an hour', async () => {
  const earlier = [-900, -800].map((hours) => put(scheduledName(at(hours))))
  failure = 'the disk is full'
  start({ keep: 1 })
  await nextLook()
  expect([readdirSync(folder).sort(), warnings]).toEqual([earlier, [expect.stringContaining(failure)]])
  failure = undefined
  await nextLook()
  expect(readdirSync(folder)).toEqual([scheduledName(at(0, 35))])
})

test('what killed backups left is cleared away before the next, which may need the room', async () => {
  const whole = put(scheduledName(at(-900)))
  put(scheduledName(at(-2)), null, ['.unfinished-1'])
  const underWay = put(scheduledName(at(0)), null, ['.unfinished-2'])
  failure = 'the disk is full'
  start()
  await nextLook()
  expect(readdirSync(folder).sort()).toEqual([whole, underWay])
})

test('a backup that cannot be read is left alone, and stops neither the next nor the removal of others', async () => {
  const [locked] = [-900, -800].map((hours) => put(scheduledName(at(hours))))
  // No file mode keeps out root, or anyone on Windows.
  const { readdir } = promises
  const refusing = jest
    .spyOn(promises, 'readdir')
    .mockImplementation((path, options) =>
      path === join(folder, locked) ? Promise.reject(new Error('EACCES')) : readdir(path, options),
    )
  start({ keep: 1, keep_days: 0 })
  await nextLook()
  refusing.mockRestore()
  expect([readdirSync(folder).sort(), warnings]).toEqual([[locked, scheduledName(at(0, 5))], []])
})
