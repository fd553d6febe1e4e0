import { ACCESS } from '../../src/commands/access'
import { WorldStore } from '../../src/plugin/store/world-store'
import { storedPlayer, storedWorld } from '../support/saved-data'

const DISTURBANCES = ['kick_disconnect', 'position', 'respawn', 'damage_event', 'block_change', 'game_state_change']

/** Stops all that the world does by itself, so that whatever a bystander then sees is somebody's doing. */
export async function stillTheWorld(server) {
  const rules = [
    'doMobSpawning',
    'doDaylightCycle',
    'doWeatherCycle',
    'creatureEvents',
    'generateStructures',
    'doPeopleSpawning',
  ]
  for (const rule of rules) await server.command(`gamerule ${rule} false`, /false/)
}

/** Runs `trouble`, and checks that nothing came of it for these clients. */
export async function expectUnnoticed(bystanders, trouble) {
  for (const bystander of bystanders) await bystander.echo()
  const marks = bystanders.map(({ all }) => all.length)
  await trouble()
  for (const [i, bystander] of bystanders.entries()) {
    await bystander.echo()
    const since = bystander.all.slice(marks[i])
    const hasNaN = ({ params }) => Object.values(params ?? {}).some((value) => Number.isNaN(value))
    expect(since.filter((packet) => DISTURBANCES.includes(packet.name) || hasNaN(packet))).toEqual([])
    expect(bystander.errors).toEqual([])
  }
}

/** All that these clients could want to gain, as the server has saved it. */
export async function standingOf(server, clients) {
  await server.command('save-all', /Saved/)
  const store = WorldStore.inspect(server.world)
  const [state, access] = [storedWorld(store), store.read(ACCESS)]
  const players = clients.map(({ client }) => storedPlayer(store, client.uuid))
  store.close()
  const items = {}
  const stacks = [
    ...players.flatMap(({ slots, loose, mail }) => [...slots, ...loose, ...mail]),
    ...state.groundItems.map(({ stack }) => stack),
  ]
  for (const stack of stacks) if (stack) items[stack.item] = (items[stack.item] ?? 0) + stack.count
  const own = players.map(({ gameMode, effects, team, box, floorsCleared }) => {
    const creatures = [...team, ...box].map(({ line, level, xp }) => `${line} ${level} ${xp}`)
    return { gameMode, effects, creatures, floorsCleared }
  })
  return { items, privileges: { access, gamerules: state.gamerules, hour: state.hour, own } }
}
