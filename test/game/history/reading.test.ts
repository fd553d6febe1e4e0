import { HOUR, SECOND } from '../../../src/core/time'
import { HISTORY_QUERIES } from '../../../src/plugin/store/history-tables'
import { openWorld, Plot } from './support'

const CHEST = [42, 64, 6]

afterEach(() => jest.restoreAllMocks())

test("a block's history tells of a theft, the same before a save and after it", async () => {
  const plot = new Plot()
  const [ada, bob] = await plot.join('Ada', 'Bob')
  plot.build(ada, 'barrel', CHEST)
  for (const item of ['diamond', 'coal']) plot.give(ada, item, 64)
  for (const item of ['diamond', 'coal']) plot.move(ada, 'put', item, CHEST)
  plot.pass(3 * 24 * 60)
  plot.move(bob, 'take', 'diamond', CHEST)
  plot.dig(bob, CHEST)
  plot.collect(bob)
  plot.pass(5)
  const story = [
    'History of the block at 42 64 6, newest first:',
    '5m ago Bob picked up 64 Coal, spilled from the container at 42 64 6',
    '5m ago Bob broke Barrel at 42 64 6',
    '5m ago Bob spilled 64 Coal from the container at 42 64 6',
    '5m ago Bob took 64 Diamond from the container at 42 64 6',
    '3d ago Ada put 64 Diamond, 64 Coal in the container at 42 64 6',
    '3d ago Ada placed Barrel at 42 64 6',
  ]
  expect(await plot.run('cs history block 42 64 6')).toEqual(story)
  plot.testbed.restart()
  expect(await plot.run('cs history block 42 64 6')).toEqual(story)
  await plot.run('cs rollback Bob 1h')
  const lines = await plot.run('cs history block 42 64 6')
  expect(lines).toContain('0s ago Rollback 1 changed Air to Barrel at 42 64 6')
  expect(lines).toContain('5m ago Bob broke Barrel at 42 64 6 (undone)')
})

test('a player, a place and the block in sight are read in pages', async () => {
  const plot = new Plot()
  const [ada, bob] = await plot.join('Ada', 'Bob')
  const xs = Array.from({ length: 10 }, (_, index) => 35 + index)
  for (const x of xs) {
    plot.build(bob, 'dirt', [x, 64, 8])
    if (x === 39) plot.testbed.server.save()
  }
  plot.build(ada, 'dirt', [30, 64, 40])
  const xsIn = (lines) => lines.flatMap((line) => /Bob placed Dirt at (\d+)/.exec(line)?.[1] ?? []).map(Number)
  for (const first of ['cs history player Bob', 'cs history near 5 40 0 8']) {
    const page = await plot.run(first)
    expect([page.length, page.at(-1)]).toEqual([10, 'For earlier changes: /cs history more'])
    expect(xsIn([...page, ...(await plot.run('cs history more'))])).toEqual(xs.toReversed())
    expect(await plot.run('cs history more')).toEqual(['There is no more to show'])
  }
  expect(await plot.run('cs history near')).toEqual(['The console is nowhere, so give a position'])

  plot.testbed.server.access.roles.add({ name: 'Ada', role: 'moderator' })
  ada.teleport({ x: 40.5, y: 65, z: 8.5 }, { yaw: 0, pitch: 90 })
  expect((await plot.testbed.say(plot.clients.Ada, '/cs history'))[1]).toBe('0s ago Bob placed Dirt at 40 64 8')
})

test('what follows from an act is recorded under whoever began it', async () => {
  const plot = new Plot()
  const [ada, bob] = await plot.join('Ada', 'Bob')
  for (const [y, item] of ['dirt', 'sand', 'torch'].entries()) plot.build(ada, item, [40, 64 + y, 8])
  plot.dig(bob, [40, 64, 8])
  plot.testbed.tick(12)
  expect((await plot.run('cs history player Bob')).slice(1).map((line) => line.slice('0s ago Bob '.length))).toEqual([
    'made Sand land at 40 64 8',
    'brought down Torch at 40 66 8',
    'made Sand fall at 40 65 8',
    'broke Dirt at 40 64 8',
  ])
})

test.each([
  ['old', { kept_for: HOUR }],
  ['surplus', { most_entries: 2 }],
])('%s entries are pruned, a few with each save', async (_, rules) => {
  const plot = new Plot(openWorld({ ...rules, pruned_at_once: 2 }))
  const [bob] = await plot.join('Bob')
  for (const x of [35, 36, 37, 38, 39, 40, 41]) {
    if (x === 40) plot.pass(61)
    plot.build(bob, 'dirt', [x, 64, 8])
  }
  const left = Array.from({ length: 5 }, () => {
    plot.testbed.server.save()
    plot.testbed.tick(SECOND)
    return plot.testbed.store.history.find({ kind: 'actor', actor: bob.uuid }, 99, 99).length
  })
  expect(left).toEqual([7, 5, 3, 2, 2])
})

test('no query of the history scans it, or sorts it', () => {
  const { connection } = new Plot().testbed.store
  for (const [name, sql] of Object.entries(HISTORY_QUERIES)) {
    const values = Array(Math.max(0, ...[...sql.matchAll(/\?(\d?)/g)].map(([, at]) => Number(at || 1)))).fill('[]')
    const plan = connection
      .prepare(`EXPLAIN QUERY PLAN ${sql}`)
      .all(values)
      .map(({ detail }) => detail)
      .join('\n')
    expect([name, plan]).toEqual([name, expect.not.stringMatching(/SCAN (world\.)?history|TEMP B-TREE/)])
    if (name.startsWith('by')) expect(plan).toContain(`INDEX history_by_${name.slice(2).toLowerCase()} (`)
  }
})
