import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, readFileSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ping } from 'minecraft-protocol'
import { PNG } from 'pngjs'
import { Rcon } from 'rcon-client'
import { CLI, runCli } from '../support/cli'
import { scratchFolder } from '../support/folders'
import { query } from '../support/saved-worlds'

const PASSWORD = 'correct horse'

let server
afterAll(() => server?.kill('SIGKILL'))

test('a server that is set up by its file runs with no terminal, backs itself up, and is restored', async () => {
  const folder = scratchFolder()
  const [file, world] = [join(folder, 'cobblesurvival.json'), join(folder, 'saves/island')]
  const edit = (from, to) => writeFileSync(file, readFileSync(file, 'utf8').replace(from, to))
  await runCli(['init', folder])
  edit('// "icon"', '"seed": 1, "icon"')
  edit('"motd": "cobblesurvival"', '"motd": "Ada\'s island"')
  edit('"password": ""', `"password": "${PASSWORD}", "port": 0`)
  writeFileSync(join(folder, 'server-icon.png'), PNG.sync.write(new PNG({ width: 64, height: 64 })))

  let output = ''
  const env = {
    ...process.env,
    COBBLESURVIVAL_SETTINGS: '',
    COBBLESURVIVAL_SHEDDING_ENABLED: 'false',
    COBBLESURVIVAL_BACKUPS_EVERY: '1s',
  }
  server = spawn(process.execPath, [CLI, 'serve', '--port', '0'], {
    cwd: folder,
    env,
    stdio: ['ignore', 'pipe', 'pipe'],
  })
  const ended = once(server, 'close')
  for (const stream of [server.stdout, server.stderr]) stream.on('data', (data) => (output += data))
  async function printed(pattern) {
    while (!pattern.test(output)) {
      await Promise.race([once(server.stdout, 'data'), ended.then(() => Promise.reject(new Error(output)))])
    }
    return pattern.exec(output)[1]
  }

  const port = Number(await printed(/^Ready on 127\.0\.0\.1:(\d+)\n/m))
  expect(await ping({ host: '127.0.0.1', port, version: '1.21.1' })).toMatchObject({
    description: { text: "Ada's island" },
    favicon: expect.stringMatching(/^data:image\/png;base64,iVBOR/),
  })
  const first = await printed(/Backed up to (.*)\n/)
  const backup = join(scratchFolder(), 'kept')
  cpSync(first, backup, { recursive: true })
  const rconPort = Number(await printed(/RCON on 127\.0\.0\.1:(\d+)\n/))
  const rcon = await Rcon.connect({ host: '127.0.0.1', port: rconPort, password: PASSWORD, timeout: 60_000 })
  await rcon.send('ban Griefer')
  expect(await rcon.send('stop')).toBe('Stopping the server')
  expect(await ended).toEqual([0, null])

  const logs = readdirSync(`${world}-logs`).map((name) => readFileSync(join(`${world}-logs`, name), 'utf8'))
  expect(logs.join('')).toMatch(/RCON \(127\.0\.0\.1\) ran \/ban Griefer\n[^]*The server has stopped\n$/)
  for (const text of [output, logs.join('')]) {
    expect(text).not.toContain(PASSWORD)
    const dated = /^(\d{4}-\d\d-\d\d \d\d:\d\d:\d\d \[INFO\]: |Ready on |Read the settings )\P{Cc}*$/u
    expect(
      text
        .trimEnd()
        .split('\n')
        .filter((line) => !dated.test(line)),
    ).toEqual([])
  }

  edit('"config": "."', '"config": "lost"')
  const { stdout } = await runCli(['restore', backup, '--settings', file])
  expect(stdout).toMatch(/it replaced is in .*-replaced\.\nToday's bans, roles and whitelist were kept/)
  expect(query(world, "SELECT json FROM world_data WHERE name = 'access'")[0]).toContain('Griefer')
  expect(readFileSync(join(folder, 'lost/zones.json'))).toEqual(readFileSync(join(folder, 'zones.json')))
})
