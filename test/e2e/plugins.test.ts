import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { CLI, runNode } from '../support/cli'
import { folderWith } from '../support/plugin-files'

const folder = folderWith({
  'plain.mjs': 'export const install = (api) => api.log("installed")',
  'waits.mjs': 'await null; export async function install() { await null; throw new Error("no database") }',
  'empty.js': 'exports.instal = () => {}',
  'host.cjs': `
    const { createMCServer } = require(${JSON.stringify(require.resolve('flying-squid'))})
    const { ready, serverOptions } = require('cobblesurvival')
    const inline = { name: 'inline', install: (api) => api.commands.add({ name: 'ping', console: true, run: ({ reply }) => reply('pong') }) }
    const serv = createMCServer(serverOptions({ world: 'world', seed: 5, network: { port: 0 }, plugins: ['./plain.mjs', inline] }))
    ready(serv, 'mine').then((api) => {
      api.log(Object.keys(api).includes('saves') ? 'the live game' : 'the API')
      for (const line of ['ping', 'stop']) serv.handleCommand(line)
    })`,
})

test('a host takes paths and modules, and a plugin whose install rejects stops the start', async () => {
  const hosted = await runNode(['host.cjs'], { cwd: folder })
  expect(hosted).toMatchObject({ code: 0, stdout: expect.stringMatching(/\[plain] installed.*\[mine] the API.*pong/s) })

  const { code, stdout, stderr } = await runNode([CLI, 'serve', '--world=world', '--port=0', '--plugin=waits.mjs'], {
    cwd: folder,
  })
  expect([code, stdout + stderr]).toEqual([
    1,
    expect.stringMatching(/Cannot install the plugin "waits": Error: no database\s.*waits\.mjs:1/),
  ])
  expect(stdout).not.toContain('Ready on')
})

test('a plugin that cannot be loaded leaves no world behind', async () => {
  const { code, stderr } = await runNode([CLI, 'serve', '--world=new', '--port=0', '--plugin=empty.js'], {
    cwd: folder,
  })
  expect([code, stderr]).toEqual([
    1,
    expect.stringContaining('Cannot load the plugin "empty": it must export a function `install`'),
  ])
  expect(existsSync(join(folder, 'new'))).toBe(false)
})
