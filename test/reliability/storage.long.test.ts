import { copyFileSync, cpSync, existsSync, readdirSync, renameSync, statSync, truncateSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { CliProcess } from '../../src/testing/harness/cli-process'
import { CLI } from '../support/cli'
import { wordsIn } from '../support/fake-client'
import { configWith, scratchFolder } from '../support/folders'
import { ADA, bytesOf, copyOf, editedCopyOf, oldWorld, query } from '../support/saved-worlds'
import { WireClient } from '../support/wire-client'

const SABOTEUR = pathToFileURL(join(__dirname, 'saboteur.mjs'))
const NO_ROOM = 'the disk is full, over a quota or size limit, or failing'
const ROUTINE = /^[>\s]*$|\[INFO]|^Ready on |^Sabotaged: |Server shutting down/

const started = []
afterEach(() => Promise.all(started.splice(0).map((run) => run.kill())))

/** A run of the command line, with the saboteur inside, who brings about `fault` at once. */
class Run extends CliProcess {
  constructor(command, { fault = '', ...options }) {
    super(CLI, command, options, ['--import', `${SABOTEUR}?atStart=${encodeURIComponent(fault)}`])
    started.push(this)
  }

  /** All that it printed out of the ordinary, so a stack trace too. */
  get complaints() {
    return this.lines.filter((line) => !ROUTINE.test(line)).map((line) => line.replace(/^.*\[(ERROR|WARN)]: /, ''))
  }

  async logged(pattern, from = 0) {
    return this.waiter.until(String(pattern), () => pattern.exec(this.lines.slice(from).join('\n')))
  }

  async join(name = 'Ada') {
    return WireClient.join(Number((await this.logged(/Ready on .*:(\d+)/))[1]), name)
  }

  async sabotage(fault) {
    await this.logged(/Ready on/)
    this.send(fault)
    await this.logged(/^Sabotaged: /m, this.lines.length)
  }

  async outcome() {
    await this.ended()
    return [this.exit, ...this.complaints]
  }

  async stop() {
    await this.logged(/Ready on/)
    this.write('stop')
    return this.outcome()
  }
}

const serve = (world, options = {}) => new Run('serve', { world, port: 0, ...options })
const backUp = (world, out, options = {}) => new Run('backup', { world, out, ...options })
const leadOf = (world) => query(world, "SELECT json ->> '$.team[0].level' FROM player_data WHERE name = 'trainer'")[0]
const reward = (ada, level) => ada.say(`/cs creature Ada mossling ${level}`, /^Gave/)
const kickOf = async (client) =>
  wordsIn((await client.until('a kick', () => client.packets('kick_disconnect')[0])).reason)

/** A world with play in it, stopped cleanly. Ada's lead is of level 12. */
let played
/** The same after more play and a kill, so with a log. Her lead is of level 30. */
let crashed
/** Taken from the live server between the two, when her lead was of level 20. */
let backup

beforeAll(async () => {
  played = oldWorld(2)
  expect(await serve(played).stop()).toEqual(['code 0'])
  ;[crashed, backup] = [copyOf(played), scratchFolder()]
  const server = serve(crashed)
  const ada = await server.join()
  await reward(ada, 20)
  expect(await backUp(crashed, backup).outcome()).toEqual(['code 0', expect.stringMatching(/^Backed up /)])
  await reward(ada, 30)
  await server.kill()
})

describe('a full disk', () => {
  const cannotSave = (world) => `Cannot save to ${world}: ${NO_ROOM}. What was saved before is safe.`

  test('at creation leaves no half of a world', async () => {
    const world = scratchFolder()
    expect(await serve(world, { fault: 'limitFiles 10000' }).outcome()).toEqual(['code 1', cannotSave(world)])
    expect(readdirSync(world)).not.toContain('world.db')
  })

  test('at the start is not taken for damage', async () => {
    const world = copyOf(crashed)
    expect(await serve(world, { fault: 'limitFiles 0' }).outcome()).toEqual([
      'code 1',
      `Cannot read ${world}: ${NO_ROOM}. Nothing was reset.`,
    ])
    expect(bytesOf(world)).toEqual(bytesOf(crashed))
  })

  test('in an upgrade leaves the world at its old version', async () => {
    const world = oldWorld(1)
    expect(await serve(world, { fault: 'limitFiles 2000' }).outcome()).toEqual(['code 1', cannotSave(world)])
    const levels = query(world, "SELECT json ->> '$.team[0].level' FROM players")
    expect([query(world, 'PRAGMA world.user_version'), levels]).toEqual([[1], [12]])
  })

  test('in play stops the server, and a reward is either kept or never announced', async () => {
    const world = copyOf(played)
    const server = serve(world)
    const ada = await server.join()
    await reward(ada, 20)
    await server.sabotage(`limitFiles ${statSync(join(world, 'world.db-wal')).size}`)
    ada.client.write('chat_command', { command: 'cs creature Ada mossling 30' })
    expect(await server.outcome()).toEqual(['code 1', cannotSave(world)])
    expect(await kickOf(ada)).toBe('The server has stopped because of an error')
    expect([ada.chat.filter((line) => line.startsWith('Gave')).length, leadOf(world)]).toEqual([1, 20])
    expect(await serve(world).stop()).toEqual(['code 0'])
  })

  test('at a stop is reported, with an exit code that says so', async () => {
    const world = copyOf(played)
    const server = serve(world)
    await server.logged(/Ready on/)
    // So that no save before the last has anything to write.
    server.write('tick freeze\nsave-all')
    await server.logged(/Saved the game/)
    await server.sabotage('limitFiles 0')
    server.write('ban Eve\nstop')
    expect(await server.outcome()).toEqual(['code 1', cannotSave(world)])
    expect(server.lines).toContainEqual(expect.stringContaining('Stopping the server'))
    expect(leadOf(world)).toBe(12)
  })

  test('that takes the last save, but not its move into the database, loses nothing', async () => {
    const world = editedCopyOf(played, "INSERT INTO documents VALUES ('ballast', printf('%1000000d', 0))")
    const chunksIn = () => query(world, 'SELECT count(*) FROM chunks')[0]
    const before = chunksIn()
    // The log has room to grow, and the database has room for only part of a page.
    const pregen = new Run('pregen', {
      world,
      radius: 20,
      fault: `limitFiles ${statSync(join(world, 'world.db')).size + 1000}`,
    })
    await pregen.ended()
    expect([pregen.exit, pregen.lines.at(-1)]).toEqual([
      'code 1',
      expect.stringMatching(/^Keep world.db-wal in .* the disk is full/),
    ])
    expect(await backUp(world, scratchFolder()).outcome()).toEqual(['code 0', expect.stringMatching(/^Backed up /)])
    expect(chunksIn()).toBeGreaterThan(before)
  })

  test('in a backup leaves no copy, and the world as it was', async () => {
    const [world, out] = [copyOf(played), join(scratchFolder(), 'monday')]
    expect(await backUp(world, out, { fault: 'limitFiles 50000' }).outcome()).toEqual([
      'code 1',
      `Cannot write the backup: ${NO_ROOM}. What was saved before is safe.`,
    ])
    expect([existsSync(out), bytesOf(world)]).toEqual([false, bytesOf(played)])
  })
})

describe('a world that cannot be read', () => {
  const cut = (name, length) => () => {
    const world = copyOf(crashed)
    truncateSync(join(world, name), length(statSync(join(world, name)).size))
    return world
  }
  // What a checkpoint has added since is still in the log, so cutting only that would lose nothing.
  const halfOfPlayed = () => statSync(join(played, 'world.db')).size >> 1

  test.each([
    ['emptied', cut('world.db', () => 0), /is damaged \(it is cut short\). Nothing was reset: restore a backup.$/],
    ['cut in half', cut('world.db', halfOfPlayed), /is damaged \(.+\). Nothing was reset: restore a backup.$/],
    ['cut in its log', cut('world.db-wal', (size) => size >> 1), /is damaged \(world.db-wal is cut short or missing\)/],
    ['of a newer schema', () => editedCopyOf(played, 'PRAGMA user_version = 99'), /newer cobblesurvival \(schema 99/],
  ])('being %s, is refused by serve and by backup, and left byte for byte', async (_, spoiled, message) => {
    const world = spoiled()
    const before = bytesOf(world)
    expect(await serve(world).outcome()).toEqual(['code 1', expect.stringMatching(message)])
    expect(await backUp(world, scratchFolder()).outcome()).toEqual(['code 1', expect.stringMatching(message)])
    expect(bytesOf(world)).toEqual(before)
  })

  test('in one player keeps only that player out, and in one chunk stops the server. Both stay as they were', async () => {
    const world = editedCopyOf(
      played,
      `UPDATE player_data SET json = json_set(json, '$.team', 7) WHERE name = 'trainer';
       INSERT INTO chunks SELECT 40, 0, substr(data, 1, 200) FROM chunks WHERE x = 0 AND z = 0`,
    )
    const damaged = () =>
      query(world, 'SELECT hex(data) FROM chunks WHERE x = 40 UNION ALL SELECT json FROM player_data')
    const before = damaged()
    const server = serve(world, { op: 'Bob' })
    const bob = await server.join('Bob')
    const ada = new WireClient(bob.client.socket.remotePort, 'Ada')
    expect(await kickOf(ada)).toBe("Your saved game could not be read. The server's log says why.")
    await bob.say('/tp 640 100 0', /^Teleported/)
    expect(await server.outcome()).toEqual([
      'code 1',
      expect.stringMatching(
        new RegExp(
          `^In Ada's login: .* is damaged \\(the data "trainer" of player ${ADA} cannot be read \\(team: .+\\). Nothing was reset`,
        ),
      ),
      expect.stringMatching(/world.db is damaged \(chunk 40 0: .+\). Nothing was reset: restore a backup.$/),
    ])
    expect(damaged()).toEqual(expect.arrayContaining(before))
  })
})

describe('a worker that dies', () => {
  const replaced = (name) => expect.stringMatching(new RegExp(`^A ${name} died \\(.+\\). A new one takes its place.$`))
  const arriveAt = async (ada, chunkX) => {
    await ada.say(`/tp ${chunkX * 16} 150 0`, /^Teleported/)
    await ada.until('the land', () => ada.chunks.has(`${chunkX} 0`))
  }

  test('idle, or over a chunk, or while tagging, is replaced, and its work is done', async () => {
    const config = scratchFolder()
    const server = serve(copyOf(played), { config })
    await server.sabotage('killThreads')
    const ada = await server.join()
    const idle = server.complaints.length
    expect(idle).toBeGreaterThan(0)
    await server.sabotage('killThreadsAt build 1')
    await arriveAt(ada, 30)

    await server.sabotage('killThreadsAt tag 1')
    cpSync(configWith({ 'zones.json': (file) => (file.level_pressure.floor = 0.5) }), config, { recursive: true })
    await ada.say('/cs reload', /^Reloaded$/)
    expect(await server.stop()).toEqual([
      'code 0',
      ...Array(idle + 1).fill(replaced('chunk worker')),
      replaced('tagging worker'),
    ])
  })

  test('in a pregen ends it with a plain message', async () => {
    const pregen = new Run('pregen', { world: copyOf(played), radius: 20, fault: 'killThreadsAt work 1' })
    expect(await pregen.outcome()).toEqual([
      'code 1',
      expect.stringMatching(/^Building the chunks/),
      expect.stringMatching(/^A worker died \(.+\). Run the command again.$/),
    ])
  })

  test('again and again ends a reload or a raid, and stops the server only if it is over the island', async () => {
    const [world, config] = [copyOf(played), scratchFolder()]
    const server = serve(world, { config })
    const ada = await server.join()
    await server.sabotage('killThreadsAt tag Infinity')
    cpSync(configWith({ 'zones.json': (file) => (file.level_pressure.floor = 0.5) }), config, { recursive: true })
    await ada.say('/cs reload', /^Not reloaded: the old rules run on$/)
    expect(ada.chat).toContainEqual(expect.stringMatching(/^A tagging worker died 3 times/))

    await server.sabotage('killThreadsAt plan Infinity')
    await ada.say('/cs raid 0 1', /^The floor could not be built: A chunk worker died 3 times.* You keep all/)
    await reward(ada, 20)

    await server.sabotage('killThreadsAt build Infinity')
    await ada.say('/tp 480 150 0', /^Teleported/)
    const [exit, ...complaints] = await server.outcome()
    expect([exit, complaints.filter((line) => !line.endsWith('A new one takes its place.')), leadOf(world)]).toEqual([
      'code 1',
      [expect.stringMatching(/^A chunk worker died 3 times over the same work \(.+\)$/)],
      20,
    ])
  })
})

test.each([
  [
    'in place of the whole folder',
    (world) => {
      renameSync(world, join(scratchFolder(), 'broken'))
      cpSync(backup, world, { recursive: true })
    },
  ],
  [
    "over a crashed world's database, beside its log",
    (world) => copyFileSync(join(backup, 'world.db'), join(world, 'world.db')),
  ],
])('a backup of a live server restores when it is put %s', async (_, restore) => {
  const world = copyOf(crashed)
  expect(leadOf(world)).toBe(30)
  restore(world)
  const server = serve(world)
  await (await server.join()).say('/cs team', /Lv 20/)
  expect(await server.stop()).toEqual(['code 0'])
  expect([leadOf(world), query(world, 'PRAGMA world.integrity_check')]).toEqual([20, ['ok']])
  const chest = 'SELECT json FROM containers WHERE x = 32'
  expect(query(world, chest)).toEqual([expect.stringContaining('diamond')])
})
