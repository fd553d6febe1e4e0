import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { checksOfPlugins } from '../../src/testing/quick-check/plugin-checks'
import { CLI, runNode } from '../support/cli'
import { folderWith } from '../support/plugin-files'

const folder = folderWith({
  'common.js': `
    const { ensure, skipped } = require('cobblesurvival/testing')
    setInterval(() => {}, 1000)
    exports.install = () => {}
    exports.checks = [
      { name: 'tells_time', run: async (scene) => 'it is ' + (await scene.command('time query daytime', /\\d+$/))[0] },
      { name: 'is_wrong', run: async () => ensure(false, 'it was wrong') },
      { name: 'says_false', run: async () => false },
      { name: 'is_off', run: async () => [skipped('switched off')] },
      { name: 'is_slow', isLong: true, run: async () => {} },
    ]`,
  'modern.mjs': `export default { install() {}, checks: [{ name: 'says_nothing', async run() {} }] }`,
  'bare.js': 'exports.install = () => {}',
  'broken/zones.json': '{ "zones": ',
  'author.cjs': `
    const { startServer } = require('cobblesurvival/testing')
    startServer({ plugins: ['./bare.js'] }).then(async (server) => {
      const [operator, guest] = [await server.join(), await server.joinAsGuest()]
      const answer = await operator.ask('hello there')
      const [, speaker] = await guest.waitForChat(/^<(\\w+)> hello there$/)
      const refusal = await guest.command('/time set day', /^Set the time/).catch((error) => error.message)
      await guest.leave()
      await operator.give('stone')
      await server.sprint(1)
      const stone = (await server.relog(await server.relog(operator))).count('stone')
      await server.close()
      console.log(JSON.stringify({ isHeard: speaker === operator.name, last: answer.at(-1), refusal, stone, errors: server.errors }))
    })`,
})

const node = (...args) => runNode(args, { cwd: folder })

test.concurrent("quick_check runs the plugins' quick checks, and reports them as it does ours", async () => {
  const plugins = ['common.js', 'modern.mjs', 'bare.js'].flatMap((file) => ['--plugin', file])
  const { code, stdout } = await node(CLI, 'quick_check', ...plugins, '--seed=1', '--junit=junit.xml')
  expect(stdout.replace(/ \([\d.]+ s\)/g, '').split('\n')).toEqual([
    'Checking the island of seed 1',
    'SKIP bare: the plugin "bare" exports no `checks`',
    'PASS tells_time: it is 6000',
    'FAIL is_wrong: it was wrong',
    'FAIL says_false: it returned false, not text or skipped(reason). A check fails by throwing',
    'SKIP is_off: switched off',
    'PASS says_nothing: ',
    '2 passed, 2 failed, 2 skipped',
    '',
  ])
  expect(readFileSync(join(folder, 'junit.xml'), 'utf8')).toContain('tests="6" failures="2" skipped="2"')
  expect(code).toBe(1)
})

test.concurrent('a plugin with no checks does not pass', async () => {
  expect(await node(CLI, 'quick_check', '--plugin', 'bare.js')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('nothing to run: the plugin "bare" exports no `checks`'),
  })
})

test.concurrent("an author's own program starts a server, plays on it, and ends by itself", async () => {
  const { code, stdout, stderr } = await node('author.cjs')
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' })
  expect(JSON.parse(stdout)).toEqual({
    isHeard: true,
    last: expect.stringMatching(/> hello there$/),
    refusal: expect.stringContaining('/time set day was refused'),
    stone: 1,
    errors: [],
  })
})

test.concurrent('a server that cannot start says why', async () => {
  const script =
    "require('cobblesurvival/testing').startServer({ config: 'broken' }).catch((it) => console.log(it.message))"
  const { stdout } = await node('-e', script)
  expect(stdout).toMatch(/^The server ended with code 1 before it was ready:\n[^]*zones\.json:1:\d+: not valid JSON/)
})

const run = async () => {}

test.each([
  [{ works: run }, /"homes" must export `checks` as a list of \{ name, run \}, not \{ works/],
  [[run], /expected object[^]*at \[0\]/],
  [[{ name: 'works' }], /must be a function[^]*at \[0\]\.run/],
  [[{ name: 'two words', run }], /must be letters[^]*at \[0\]\.name/],
  [[{ name: 'works', islong: true, run }], /"islong"/],
  [[{ name: 'ours', run }], /"homes" has a check named "ours", and "cobblesurvival" already has one/],
  [Array(2).fill({ name: 'works', run }), /"works", and "homes" already has one/],
])('malformed checks get a clear error: %j', (checks, message) => {
  expect(() => checksOfPlugins([{ name: 'homes', module: { checks } }], [{ name: 'ours', run }])).toThrow(message)
})
