import { shipped, Testbed } from '../../support/testbed'

export const zoneOf = (id, content = shipped) => content.zones.find((zone) => zone.id === id)

/** An operator who has run these commands. */
export async function after(lines, content = shipped) {
  const testbed = new Testbed(content)
  const ada = await testbed.join()
  for (const line of lines) await testbed.say(ada, line)
  return { testbed, ada, game: testbed.game }
}

/** What a real client makes of all that it was sent. */
export function skyOn(client) {
  let sky = { rain: 0, thunder: 0 }
  let world
  for (const { name, params } of client.all) {
    if (params.worldState && params.worldState.name !== world)
      [world, sky] = [params.worldState.name, { rain: 0, thunder: 0 }]
    if (name !== 'game_state_change') continue
    if (params.reason === 'start_raining') sky.rain = 0
    if (params.reason === 'stop_raining') sky.rain = 1
    if (params.reason === 'rain_level_change') sky.rain = params.gameMode
    if (params.reason === 'thunder_level_change') sky.thunder = params.gameMode
  }
  return sky
}

/** The next spawns. Each is taken away again, so that the caps never bind. */
export function nextSpawns(testbed, count) {
  const spawns = []
  testbed.game.events.during('creatureSpawned', ({ creature }) => {
    if (spawns.length < count) spawns.push(creature.profile)
    creature.remove()
  })
  testbed.game.gamerules.doMobSpawning = true
  testbed.tickUntil(() => spawns.length >= count, 5000)
  expect(spawns).toHaveLength(count)
  return spawns
}

export const shareOf = (id, spawns) => spawns.filter(({ line }) => line.id === id).length / spawns.length
