import { join as joinPath } from 'node:path'
import { CliProcess } from '../../src/testing/harness/cli-process'
import { CLI } from '../support/cli'
import { configWith } from '../support/folders'
import { SECRET, SKIN, headerV1, startingWith, viaVelocity } from '../support/mock-proxy'
import { oldWorld, query } from '../support/saved-worlds'
import { WireClient } from '../support/wire-client'

// A world of the last release, in which accounts were not checked. Ada is its operator, and its whitelist is on.
const world = oldWorld(2)
const ADA = { name: 'Ada', uuid: '11111111-2222-4333-8444-555555555555', address: '203.0.113.7' }
const STEVE = { name: '.Steve', uuid: '00000000-0000-0000-0009-01f64f65c7c3', address: '198.51.100.9', properties: [] }
let server

afterAll(() => server.kill())

const logged = (pattern) =>
  server.waiter.until(String(pattern), () => server.lines.map((line) => pattern.exec(line)).find(Boolean), 100_000)

test('a Java player and a Bedrock player share an old world behind both kinds of proxy', async () => {
  const secretFile = joinPath(configWith({ secret: `${SECRET}\r\n` }), 'secret')
  const proxies = { 'velocity-secret-file': secretFile, 'proxy-protocol-from': '127.0.0.1' }
  server = new CliProcess(CLI, 'serve', { world, port: 0, 'view-distance': 2, ...proxies })
  const port = Number((await logged(/Ready on .+:(\d+)$/))[1])
  const join = (player) =>
    WireClient.join(port, 'Typed', viaVelocity(player), startingWith(port, headerV1('192.0.2.5')))

  const ada = await join(ADA)
  await ada.say('/cs team', /^Moss\w+ Lv 12/)
  await expect(join(STEVE)).rejects.toThrow('disconnected')
  await logged(/Refused "\.Steve" \(00000000-.*\) from 198\.51\.100\.9: You are not on this server's whitelist/)
  await ada.say('/whitelist add .steve', /\.steve/i)
  const steve = await join(STEVE)
  const listed = () => steve.packets('player_info').flatMap(({ data }) => data)
  expect(await steve.until("Ada's entry", () => listed().find(({ uuid }) => uuid === ADA.uuid))).toMatchObject({
    player: { name: 'Ada', properties: [SKIN] },
  })

  await ada.say('/gamemode creative .Steve', /\.Steve/)
  await ada.say('/msg .Steve hello', /\.Steve.*hello/)
  await ada.say('/ban-ip .Steve', /198\.51\.100\.9/)
  await expect(join(STEVE)).rejects.toThrow('disconnected')
  await logged(/Refused "\.Steve" .* from 198\.51\.100\.9: .*banned/)
  // Those who share only the proxy's address are not banned.
  await join({ ...STEVE, address: '198.51.100.10' })
  await ada.say('/ban .Steve', /Banned \.Steve/)
  await expect(join({ ...STEVE, name: '.Renamed' })).rejects.toThrow('disconnected')
  await logged(/Refused "\.Renamed" .*: You are banned/)

  await server.kill()
  expect(query(world, "SELECT uuid FROM players WHERE name IN ('Ada', '.Steve') ORDER BY name")).toEqual([
    STEVE.uuid,
    ADA.uuid,
  ])
  expect(server.lines.join('\n')).not.toContain(SECRET)
})
