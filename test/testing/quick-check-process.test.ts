import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { SHIPPED_CONTENT } from '../../src/content/config-folder'
import { loadContent } from '../../src/game/load-content'
import { ensure, skipped } from '../../src/testing/findings'
import { TempFolder } from '../../src/testing/harness/temp-folder'
import { runChecks } from '../../src/testing/quick-check/runner'

const cli = join(__dirname, '../../dist/tools/cli.js')
const quickCheck = (...args) => spawnSync(process.execPath, [cli, 'quick_check', ...args], { encoding: 'utf8' })

let folder
beforeEach(() => (folder = new TempFolder()))
afterEach(() => folder.remove())

test('a failed check, or a server that dies, does not spoil the checks after it', async () => {
  const checks = {
    fails: async () => ensure(false, 'it was wrong'),
    async dies(scene) {
      const tester = await scene.join('creative')
      tester.bot.chat('/stop')
      await tester.until('what never comes', () => false)
    },
    async passes(scene) {
      const tester = await scene.join('creative')
      const [time] = await tester.command('/time query daytime', /\d+$/)
      return [`the time is ${time}`]
    },
    skips: async () => ['half of it', skipped('the rest is off')],
  }
  const listed = Object.entries(checks).map(([name, run]) => ({ name, run }))
  const outcomes = []
  for await (const { status, details } of runChecks([listed], loadContent(), { cli, seed: 1 })) {
    outcomes.push([status, details])
  }
  expect(outcomes).toEqual([
    ['FAIL', 'it was wrong'],
    ['FAIL', 'the server failed: The server died with code 0'],
    ['PASS', 'the time is 6000'],
    ['SKIP', 'the rest is off; half of it'],
  ])
}, 300_000)

test('content that switches a rule off gives SKIP, in the output and in JUnit XML, and fails --strict', () => {
  const zones = readFileSync(join(SHIPPED_CONTENT, 'zones.json'), 'utf8')
  writeFileSync(join(folder.path, 'zones.json'), zones.replace(/"cut_per_level": [\d.]+/, '"cut_per_level": 0'))
  const junit = join(folder.path, 'reports/junit.xml')
  const args = ['level_pressure_cuts_xp', '--config', folder.path, '--seed=1', '--junit', junit]
  const { status, stdout } = quickCheck(...args)
  expect(stdout).toMatch(/^SKIP level_pressure_cuts_xp .*cuts no XP.*\n0 passed, 0 failed, 1 skipped\n$/m)
  expect(readFileSync(junit, 'utf8')).toContain('<skipped message="level_pressure cuts no XP')
  expect(status).toBe(0)
  expect(quickCheck(...args, '--strict').status).toBe(1)
  expect(readFileSync(junit, 'utf8')).toMatch(/<failure message="skipped, .*cuts no XP/)
})

test("an operator's mistake gets its message and exit code 1", () => {
  writeFileSync(join(folder.path, 'zones.json'), '{ "zones": ')
  expect(quickCheck('--config', folder.path)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^zones\.json:1:\d+: not valid JSON.*\n$/),
  })
  expect(quickCheck('cold_needs_fir')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('did you mean "cold_needs_fur"?'),
  })
})

test('an interrupted run leaves no world behind', async () => {
  const env = { ...process.env, TMPDIR: folder.path }
  const run = spawn(process.execPath, [cli, 'quick_check', '--seed=1'], { env })
  await once(run.stdout, 'data')
  run.kill('SIGINT')
  expect(await once(run, 'close')).toEqual([130, null])
  expect(readdirSync(folder.path)).toEqual([])
})
