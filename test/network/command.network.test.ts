import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { takeBackup } from '../../src/plugin/backups/backup'
import { runCli } from '../support/cli'
import { scratchFolder } from '../support/folders'
import { newNetwork } from '../support/network'
import { Member } from '../support/network-testbed'

async function run(...words) {
  const { code, stdout, stderr } = await runCli(words)
  return `${code} ${stdout}${stderr}`
}

test('an operator looks at a network, releases a server, and takes its world out', async () => {
  const { url } = await newNetwork()
  const network = (...words) => run('network', ...words, '--network', url)
  expect(await network('status')).toMatch(/^1 That database holds no network/)
  const north = await Member.join(url, 'north')
  await north.login('Ada')
  await north.crash()
  north.testbed.store.close()

  expect(await network('status')).toBe('0 north: down, holds 1\nPlayers in all: 1\n')
  expect(await network('release', 'nroth')).toMatch(/^1 The network has no server "nroth". It has: north/)
  expect(await network('release', 'north')).toMatch(/^1 Nothing changed.*holds: Ada\..*would be lost.*--yes/s)
  expect(await network('status')).toMatch('north: down, holds 1')
  expect(await network('release', 'north', '--yes')).toMatch(/^0 Released "north".*\n.*: Ada\./)
  const world = ['--world', north.testbed.folder]
  expect(await run('serve', '--port', '0', ...world)).toMatch(/^1 .*is the server "north" of a network/s)
  expect(await network('leave', ...world)).toMatch(/^0 "north" has left/)
  north.testbed.start(north.game.content)
})

test('a readmission and a restore first say whom they would affect, and change nothing', async () => {
  const { url } = await newNetwork()
  const network = (...words) => run('network', ...words, '--network', url)
  const [north, south] = [await Member.join(url, 'north'), await Member.join(url, 'south')]
  const world = ['--world', north.testbed.folder]
  await north.logout(await north.login('Cy'))
  north.testbed.server.save()
  const backup = join(scratchFolder(), 'backup')
  await takeBackup(north.testbed.folder, backup, undefined)
  for (const name of ['Ada', 'Bo']) await north.login(name)
  await north.crash()
  north.testbed.store.close()
  await network('release', 'north', '--yes')
  await south.login('Ada')

  expect(await network('readmit', ...world)).toMatch(/^1 Nothing changed.*own: Ada\..*twice.*--yes/s)
  expect(await network('status')).toMatch('north: released')
  expect(await network('readmit', ...world, '--yes')).toMatch(/^0 .*: Ada\..*can be served again/s)
  expect(await network('status')).toMatch('north: down, holds 0\n')

  const before = readFileSync(join(north.testbed.folder, 'world.db'))
  expect(await run('restore', backup, ...world)).toMatch(/^1 Nothing changed.*twice.*since the backup: Ada, Bo\./s)
  expect(readFileSync(join(north.testbed.folder, 'world.db')).equals(before)).toBe(true)
  expect(await run('restore', backup, ...world, '--in-network', 'alone')).toMatch(/^0 Restored/)
  north.testbed.start(north.game.content)
})

test('no error shows the password', async () => {
  const { postgres } = await newNetwork()
  const at = `game:hunter2@127.0.0.1:${postgres.port}`
  const serve = ['serve', '--port', '0', '--world', scratchFolder(), '--server-name', 'north']
  for (const [words, cause] of [
    [['network', 'status', '--network', `postgres://${at}/postgres`], 'password authentication failed'],
    [['network', 'status', '--network', `postgres://${at}x/[`], 'ERR_INVALID_URL'],
    [['network', `postgres://${at}/postgres`], 'Invalid values'],
    [[...serve, `postgres://${at}/postgres`], 'Unknown'],
    [[...serve, `postgresql://game:it's"hunter2@127.0.0.1/postgres`], 'Unknown'],
    [[...serve, `postgress://${at}/postgres`], 'Unknown'],
    [[...serve, '--network', `postgress://${at}/postgres`], 'must start with postgres://'],
  ]) {
    const output = await run(...words)
    expect(output).toContain(cause)
    expect(output).not.toContain('hunter2')
  }
})
