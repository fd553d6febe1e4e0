import { LightClient } from '../../src/bench/light-client'
import { placeAlong, Routes } from '../../src/bench/routes'
import { chunksHaveCome } from '../../src/bench/usage'
import { isSolid } from '../../src/minecraft/block-traits'
import { ServerProcess } from '../../src/testing/harness/server-process'
import { blockIndex } from '../../src/world/terrain'
import { CLI, runCli } from '../support/cli'
import { Strips } from '../support/strips'
import { shipped } from '../support/testbed'

test('a route goes round a wall and over a step, and is walked there and back', () => {
  const strips = new Strips(shipped)
  strips.fill('stone', [4, 64, -5], [4, 66, 5])
  strips.fill('stone', [10, 64, -15], [11, 64, 15])
  const route = new Routes(strips).from({ x: 0, y: 64, z: 0 }, 0)
  const isInRock = ({ x, y, z }) =>
    isSolid(strips.chunkAt(x >> 4, Math.floor(z) >> 4).blocks[blockIndex(x, y, Math.floor(z))])
  const walk = Array.from({ length: 20 * route.length }, (_, step) => placeAlong(route, step / 10))
  expect(route.at(-1).x).toBeGreaterThan(200)
  expect(walk.filter(isInRock)).toEqual([])
  expect(placeAlong(route, 2 * (route.length - 1))).toEqual(route[0])
})

test('a light client joins a real server, and counts its view', async () => {
  const server = await ServerProcess.start({ cli: CLI, seed: 1 })
  try {
    const client = await LightClient.join(server.port, 'Light', 2)
    await client.waiter.until('the view', () => client.counts.chunks >= 45)
    await chunksHaveCome([client], 200)
    expect([client.counts.chunks, client.counts.teleports, server.faults]).toEqual([45, 1, []])
    client.leave()
  } finally {
    await server.close()
  }
})

test('an unknown part is named', async () => {
  expect(await runCli(['bench', 'crwod'])).toMatchObject({ code: 1, stderr: expect.stringContaining('"crowd"') })
})
