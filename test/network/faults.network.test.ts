import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { sumOf } from '../../src/core/collections'
import { Random } from '../../src/core/random'
import { report, sized } from '../reliability/scale'
import { scratchFolder } from '../support/folders'
import { eventually } from '../support/network'
import { Hopper } from './soak/hopper'
import { Site } from './soak/site'

/** In the order of a visit. `soak/tripwire.cjs` knows each. */
const STEPS = [
  ...['before take', 'take sent', 'take answered', 'arrival saved', 'mail saved', 'chest saved', 'post answered'],
  ...['before publish', 'publish sent', 'publish answered', 'departure saved'],
]
/** Longer than every timeout, and than the silence after which a server counts as down. */
const LONG_MS = 5500

const site = new Site()

/** Each begins while the server is halted, and returns what ends it. */
const FAULTS = {
  async 'the server is killed'({ server, kills }) {
    await server.kill()
    kills.push(process.hrtime.bigint())
    return () => server.restart()
  },
  'the server is paused'({ server }) {
    server.signal('SIGSTOP')
    return () => server.signal('SIGCONT')
  },
  'the server is cut off'({ cable }, luck) {
    cable.cut()
    return () => cable.mend({ isLost: luck.chance(0.5) })
  },
  async 'PostgreSQL is killed'() {
    await site.database.postgres.kill()
    return () => site.database.postgres.launch()
  },
  'PostgreSQL is paused'() {
    site.database.postgres.signal('SIGSTOP')
    return () => site.database.postgres.signal('SIGCONT')
  },
  'PostgreSQL is cut off'(_, luck) {
    for (const { cable } of site.members) cable.cut()
    return () => site.members.forEach(({ cable }) => cable.mend({ isLost: luck.chance(0.5) }))
  },
}

const random = Random.seeded(1)
/** The two counts share no factor, so every fault comes at every step once in 66. */
const faults = Array.from({ length: sized(6, 200) }, (_, index) => [
  index + 1,
  Object.keys(FAULTS)[index % 6],
  STEPS[(index * 7 + 9) % STEPS.length],
])
const hoppers = site.names.map((name) => new Hopper(name, site, random.fork(name)))
const folder = scratchFolder()
let hopping
let isOver = false

beforeAll(async () => {
  await site.build()
  hopping = Promise.all(hoppers.map((hopper) => hopper.hopUntil(() => isOver)))
}, 300_000)
afterAll(() => void (isOver = true))

test.each(faults)('fault %i: %s at "%s"', async (number, fault, step) => {
  const luck = random.fork('fault', number)
  const member = (site.favourite = luck.pick(site.members))
  const file = join(folder, String(number))
  await member.server.ask(JSON.stringify({ step, file, number }), new RegExp(`^Halted ${number}$`))
  const end = await FAULTS[fault](member, luck)
  writeFileSync(file, '')
  await sleep(luck.chance(0.2) ? LONG_MS : luck.int(50, 600))
  await end()
  if (number % 20 === 0) report({ network_faults_so_far: number })
  expect(hoppers.flatMap((hopper) => hopper.faults)).toEqual([])
})

test('nothing is lost or doubled, and nobody was on two servers', async () => {
  const sum = (what) => sumOf(hoppers, ({ counts }) => counts[what])
  const creatures = () => sumOf(hoppers, (hopper) => hopper.creatures.length)
  await eventually('every kind of play', () => sum('moves') && sum('transfers') && creatures(), 90_000)
  isOver = true
  await hopping
  const { query } = site.database
  const [{ server: first }] = site.members
  const isIdle = async () => (await query('SELECT FROM players WHERE holder IS NOT NULL')).length === 0
  await eventually('everyone to be let go', isIdle)
  // A stop posts the last parcels, and one more visit takes them in.
  for (const { server } of site.members) await server.stop()
  await first.restart()
  for (const hopper of hoppers) (await hopper.enter(first)).client.socket.destroy()
  await first.stop()

  const { found, due } = await site.audit()
  const stays = site.stays()
  const overlaps = (a, b) => a !== b && a.name === b.name && a.from < b.to && b.from < a.to
  report({
    network_faults: faults.length,
    network_visits: sum('visits'),
    network_transfers: sum('transfers'),
    network_refused_logins: sum('refusals'),
    network_chest_clicks: sum('moves'),
    network_gifts: due.pink_wool,
    network_creatures: creatures(),
  })
  expect(found).toEqual(due)
  expect(await query('SELECT * FROM parcels')).toEqual([])
  expect(stays.filter((stay) => stays.some((other) => overlaps(stay, other)))).toEqual([])
  expect([...hoppers, ...site.members.map(({ server }) => server)].flatMap((each) => each.faults)).toEqual([])
  expect(stays.length).toBeGreaterThanOrEqual(sum('visits'))
  expect(due.pink_wool).toBeGreaterThan(0)
})
