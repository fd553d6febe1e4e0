import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { Random } from '../../src/core/random'
import { SECOND } from '../../src/core/time'
import { ServerProcess } from '../../src/testing/harness/server-process'
import { Tester } from '../../src/testing/harness/tester'
import { CLI } from '../support/cli'
import { shipped } from '../support/testbed'
import { stillTheWorld } from './bystander'
import { report, sized } from './scale'

const BOTS = 2
const TICKS_PER_ZONE = sized(10, 20) * SECOND

/** A line to the server that jitters both ways, and now and then stalls for seconds. */
async function laggingLine(port, random) {
  const relay = async (from, to) => {
    for await (const bytes of from) {
      await sleep(random.chance(0.05) ? random.int(500, 3000) : random.int(0, 150))
      to.write(bytes)
    }
  }
  const line = createServer((client) => {
    const server = connect(port, '127.0.0.1')
    const hangUp = () => [client, server].forEach((socket) => socket.destroy())
    void Promise.race([relay(client, server), relay(server, client)]).then(hangUp, hangUp)
  })
  await once(line.listen(0, '127.0.0.1').unref(), 'listening')
  return line.address().port
}

/** Runs, jumps and swims about at random. Returns the blocks covered. */
async function roam(tester, random) {
  const { bot } = tester
  let [ticks, blocks, last] = [0, 0, bot.entity.position.clone()]
  const steer = () => {
    blocks += last.distanceTo(bot.entity.position)
    last = bot.entity.position.clone()
    if (ticks++ % (2 * SECOND) > 0) return
    for (const key of ['forward', 'sprint', 'jump']) bot.setControlState(key, key === 'forward' || random.chance(0.8))
    void bot.look(random.between(-Math.PI, Math.PI), 0, true)
  }
  bot.on('physicsTick', steer).physicsEnabled = true
  await tester.until('the roam to end', () => ticks >= TICKS_PER_ZONE)
  bot.off('physicsTick', steer).physicsEnabled = false
  await tester.settle()
  return blocks
}

test('bots that roam the island over a bad line are never pulled back', async () => {
  const names = Array.from({ length: BOTS }, (_, i) => `Rover${i}`)
  const zones = sized(
    ['jungle', 'frostpeak'],
    shipped.zones.map(({ id }) => id),
  )
  const server = await ServerProcess.start({ cli: CLI, seed: 1, operators: names })
  const covered = []
  const tour = async (name, index) => {
    const random = Random.seeded(index)
    const tester = await Tester.join(await laggingLine(server.port, random.fork('line')), name)
    await tester.command('/effect give @s resistance infinite 4', /^Applied/)
    for (const zone of zones.filter((_, i) => i % BOTS === index)) {
      await tester.travel(`/cs tp ${zone}`)
      const before = tester.seen.teleports.length
      covered.push(await roam(tester, random))
      expect([zone, ...tester.seen.teleports.slice(before)]).toEqual([zone])
    }
    await tester.leave()
  }
  try {
    await stillTheWorld(server)
    await Promise.all(names.map(tour))
    expect([Math.min(...covered) > 10, server.faults]).toEqual([true, []])
    report({ blocks_roamed_with_lag: Math.round(covered.reduce((sum, blocks) => sum + blocks)) })
  } finally {
    await server.close()
  }
})
