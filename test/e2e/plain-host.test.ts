import { readFileSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { PROJECT, runNode } from '../support/cli'
import { scratchFolder } from '../support/folders'

function runHost(config) {
  const packages = scratchFolder()
  symlinkSync(PROJECT, join(packages, 'cobblesurvival'), 'junction')
  const options = { cwd: scratchFolder(), env: { ...process.env, NODE_PATH: packages } }
  return runNode([join(__dirname, 'plain-host.cjs'), JSON.stringify({ version: '1.21.1', ...config })], options)
}

test('the plugin loads by name in a plain createMCServer, and saves however the process ends', async () => {
  const worldFolder = scratchFolder()
  const crashed = await runHost({ worldFolder, ending: 'crash' })
  expect(crashed).toMatchObject({ code: 1, stderr: expect.stringContaining('some other plugin failed') })
  for (const line of [
    'other plugin heard: button_isle',
    'bot heard: hello from another plugin',
    'listeners added: 0',
  ]) {
    expect(crashed.stdout).toContain(line)
  }
  expect(crashed.stdout).not.toContain('ERROR')
  const logs = readdirSync(`${worldFolder}-logs`).map((name) => readFileSync(join(`${worldFolder}-logs`, name), 'utf8'))
  expect(logs.join('')).toMatch(/\[ERROR]: Uncaught: Error: some other plugin failed\n {2}/)

  const stopped = await runHost({ worldFolder, ending: 'stop' })
  expect(stopped).toMatchObject({ code: 0, stdout: expect.stringMatching(/bot heard: The time is 2\d{4}/) })
  expect(stopped.stdout).toContain('web map: 200')
  expect(readdirSync(worldFolder).filter((name) => !name.startsWith('world.db'))).toEqual(['server.lock'])
})

test('a wrong Minecraft version is refused', async () => {
  const worldFolder = scratchFolder()
  const { code, stderr } = await runHost({ worldFolder, version: '1.21.4' })
  expect(stderr).toContain('cobblesurvival needs Minecraft 1.21.1, but the server\'s "version" is 1.21.4')
  expect([code, readdirSync(worldFolder)]).toEqual([1, []])
})

test('a vanilla world is refused before the host can overwrite its level.dat', async () => {
  const worldFolder = scratchFolder()
  writeFileSync(join(worldFolder, 'level.dat'), 'precious')
  const { code, stderr } = await runHost({ worldFolder })
  expect([code, stderr]).toEqual([1, expect.stringContaining('holds a vanilla Minecraft world')])
  expect(readdirSync(worldFolder)).toEqual(['level.dat'])
  expect(readFileSync(join(worldFolder, 'level.dat'), 'utf8')).toBe('precious')
})
