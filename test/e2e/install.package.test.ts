import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, existsSync, mkdirSync, readFileSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { PROJECT } from '../support/cli'
import { scratchFolder } from '../support/folders'
import { mockWebhook } from '../support/mock-webhook'

jest.setTimeout(900_000)

const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'))
const running = new Set()
const consumers = { 'npm pack': scratchFolder(), 'a git URL': scratchFolder() }

afterAll(() => running.forEach(({ pid }) => process.kill(-pid, 'SIGKILL')))

/** `ended` resolves with the output, and fails unless the exit code is 0. */
function start(cwd, command, ...args) {
  // In a group of its own, since npx does not pass a kill on.
  const child = spawn(command, args, { cwd, detached: true, env: { ...process.env, npm_config_yes: 'false' } })
  let output = ''
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => (output += data))
  running.add(child)
  const ended = once(child, 'close')
    .finally(() => running.delete(child))
    .then(([code]) => {
      if (code !== 0) throw new Error(`${command} ${args.join(' ')} ended with ${code}:\n${output}`)
      return output
    })
  const printed = (pattern) =>
    Promise.race([ended, new Promise((done) => child.stdout.on('data', () => pattern.test(output) && done(output)))])
  return { input: child.stdin, ended, printed }
}

const run = (...args) => start(...args).ended

/** A repository of the files as they are now, committed or not, and with nothing built. */
async function copyProject() {
  const copy = scratchFolder()
  const files = (await run(PROJECT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard')).split('\0')
  for (const file of files.filter((name) => name && !name.startsWith('.') && existsSync(join(PROJECT, name)))) {
    cpSync(join(PROJECT, file), join(copy, file))
  }
  cpSync(join(PROJECT, '.gitignore'), join(copy, '.gitignore'))
  await run(copy, 'git', 'init')
  await run(copy, 'git', 'add', '.')
  const author = ['user.name=test', 'user.email=test@localhost', 'commit.gpgsign=false'].flatMap((pair) => ['-c', pair])
  await run(copy, 'git', ...author, 'commit', '--message=Copy')
  return copy
}

async function pack(copy) {
  const out = scratchFolder()
  symlinkSync(join(PROJECT, 'node_modules'), join(copy, 'node_modules'))
  await run(copy, 'npm', 'pack', '--pack-destination', out)
  return join(out, readdirSync(out)[0])
}

async function install(folder, source) {
  // Or npm would look for a project in the folders above.
  writeFileSync(join(folder, 'package.json'), '{}')
  await run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', await source)
}

beforeAll(async () => {
  const copy = await copyProject()
  await Promise.all([
    install(consumers['npm pack'], pack(copy)),
    install(consumers['a git URL'], `git+${pathToFileURL(copy)}`),
  ])
})

describe.each(Object.entries(consumers))('installed from %s', (_, folder) => {
  test.concurrent('it serves with its web map, and then loads by name in a plain host', async () => {
    const server = start(folder, 'npx', 'cobblesurvival', 'serve', '--port=0', '--web=0', '--seed=5')
    const [, url] = /Web map on (\S+)\nReady on/.exec(await server.printed(/Ready on/))
    const { edition } = await (await fetch(`${url}api/live`)).json()
    for (const path of ['', 'scripts/main.js', 'vendor/leaflet.js', `tiles/${edition}/0/0/0.png`, 'metrics']) {
      expect([path, (await fetch(url + path)).status]).toEqual([path, 200])
    }
    server.input.write('stop\n')
    expect(await server.ended).not.toContain('ERROR')

    cpSync(join(__dirname, 'plain-host.cjs'), join(folder, 'host.cjs'))
    const config = { version: '1.21.1', worldFolder: 'saves/island', ending: 'stop' }
    expect(await run(folder, 'node', 'host.cjs', JSON.stringify(config))).toContain('other plugin heard: button_isle')
  })

  test.concurrent('its zone editor has all of its files', async () => {
    mkdirSync(join(folder, 'edited'))
    const flags = ['--port=0', '--edit=0', '--config=edited', '--world=saves/edited', '--seed=5']
    const server = start(folder, 'npx', 'cobblesurvival', 'serve', ...flags)
    const [, url] = /Zone editor on (\S+)#/.exec(await server.printed(/Ready on/))
    const named = [...(await (await fetch(url)).text()).matchAll(/(?:href|src)="(.+?)"/g)].map(([, path]) => path)
    expect(named).toContain('vendor/geoman.js')
    for (const path of [...named, 'scripts/plugin/web/page/land.js'])
      expect([path, (await fetch(url + path)).status]).toEqual([path, 200])
    server.input.write('stop\n')
    expect(await server.ended).not.toContain('ERROR')
  })

  test.concurrent('quick_check passes', async () => {
    const output = await run(folder, 'npx', 'cobblesurvival', 'quick_check', 'level_pressure_cuts_xp', '--seed=1')
    expect(output).toContain('PASS level_pressure_cuts_xp')
  })

  test('the host and the bots use the pinned Prismarine packages, and no second copy', () => {
    const pins = Object.entries(readJson(PROJECT, 'package.json').dependencies).filter(([name]) =>
      /^(flying-squid|minecraft-|mineflayer|prismarine-|protodef)/.test(name),
    )
    const installed = Object.entries(readJson(folder, 'package-lock.json').packages)
    const versionsOf = (name) =>
      installed.filter(([path]) => path.endsWith(`node_modules/${name}`)).map(([, { version }]) => version)
    expect(pins.map(([name]) => name)).toContain('mineflayer')
    expect(pins.map(([name]) => [name, ...versionsOf(name)])).toEqual(pins)
  })
})

test('the three examples run together from the tarball', async () => {
  const folder = consumers['npm pack']
  const examples = 'node_modules/cobblesurvival/examples'
  // The bridge has no checks of its own, since it needs a webhook.
  writeFileSync(
    join(folder, 'talker.mjs'),
    `export const checks = [{ name: 'talks', run: async (scene) => void (await (await scene.joinAsGuest()).ask('hello, bridge')) }]`,
  )
  const plugins = ['talker.mjs', ...['chat-bridge.js', 'homes.js', 'sandstorm'].map((name) => `${examples}/${name}`)]
  const flags = [...plugins.map((path) => `--plugin=${path}`), `--config=${examples}/sandstorm/content`, '--seed=1']
  const webhook = await mockWebhook()
  try {
    const output = await run(
      folder,
      'env',
      `CHAT_WEBHOOK_URL=${webhook.url}`,
      'npx',
      'cobblesurvival',
      'quick_check',
      ...flags,
    )
    expect(output).toMatch(/PASS home_takes_its_owner_back.*PASS sandstorm/s)
    expect(webhook.posts.map(({ content }) => content).join('\n')).toMatch(/^\S+: hello, bridge$/m)
  } finally {
    webhook.close()
  }
})

test('both ways give the same files', () => {
  const [packed, cloned] = Object.values(consumers).map((folder) =>
    readdirSync(join(folder, 'node_modules/cobblesurvival'), { recursive: true })
      .filter((path) => !path.startsWith('node_modules'))
      .sort(),
  )
  expect(cloned).toEqual(packed)
  expect(packed.filter((path) => /tsbuildinfo|(?<!\.d)\.ts$/.test(path))).toEqual([])
})

test('its declarations compile for a strict project, and type the events', async () => {
  const folder = consumers['npm pack']
  const names = ['consumer.cts', 'consumer.mts']
  for (const name of names) cpSync(join(__dirname, 'consumer.ts'), join(folder, name))
  const flags = ['--noEmit', '--strict', '--module', 'node20', '--skipLibCheck', 'false']
  expect(await run(folder, 'node', require.resolve('typescript/bin/tsc'), ...flags, ...names)).toBe('')
})
