import { join } from 'node:path'
import { z } from 'zod'
import { formatBlock, offset } from '../../../src/core/geometry'
import { ENDER_CHEST } from '../../../src/engine/items/ender-chest'
import { DIRECTIONS } from '../../../src/minecraft/directions'
import { unpackRecord } from '../../../src/plugin/network/handover'
import { WorldStore } from '../../../src/plugin/store/world-store'
import { stillTheWorld } from '../../reliability/bystander'
import { Cable } from '../../support/cable'
import { closedAtEnd, eventually, newNetwork, serveInNetwork } from '../../support/network'
import { storedWorld } from '../../support/saved-data'
import { WireClient } from '../../support/wire-client'

/** Each bot starts with a stack of each, and the game itself gives none. */
const GOODS = ['red_wool', 'blue_wool', 'lime_wool', 'black_wool']
const STACK = 40
const CLEAR_OF_THE_CAMP = 24
const GIFTS = { name: 'plugin/soak/gifts', schema: z.number().default(0) }

/** Three servers with a chest each, and their PostgreSQL. */
export class Site {
  readonly names = ['Ada', 'Bo', 'Cy', 'Di', 'Ed']
  database
  /** Each has a `name`, its process as `server`, and its `cable`. */
  members
  chest
  /** The one that the bots visit most, so that it soon comes to the step that is awaited. */
  favourite

  async build() {
    const { postgres, name: database } = (this.database = await newNetwork())
    const options = {
      operators: this.names,
      plugins: [join(__dirname, 'plugin.cjs')],
      nodeFlags: ['--require', join(__dirname, 'tripwire.cjs')],
    }
    const starts = ['north', 'south', 'west'].map(async (name) => {
      const cable = closedAtEnd(await Cable.to(postgres.port))
      return {
        name,
        cable,
        server: await serveInNetwork(postgres.urlOf(database, cable.port), name, options),
        kills: [],
      }
    })
    this.members = await Promise.all(starts)
    for (const { server } of this.members) await this.furnish(server)
    const [{ server }] = this.members
    for (const name of this.names)
      for (const item of GOODS) await server.command(`give ${name} ${item} ${STACK}`, /Gave /)
    // Gifts to those who are offline go to the mailbox.
    for (const name of this.names) {
      const session = await WireClient.join(server.port, name)
      const carriesAll = async () => {
        session.client.write('chat_command', { command: 'cs mail' })
        return (await session.say(`/clear @s ${GOODS.at(-1)} 0`, /^(Found|No items)/)).startsWith(`Found ${STACK}`)
      }
      await eventually(`${name}'s goods`, carriesAll)
      session.client.end()
    }
    await server.command('save-all', /Saved/)
  }

  pickServer(random) {
    return (this.favourite && random.chance(0.3) ? this.favourite : random.pick(this.members)).server
  }

  clickOn(location) {
    const cursor = { cursorX: 0.5, cursorY: 1, cursorZ: 0.5, insideBlock: false }
    return { hand: 0, location, direction: DIRECTIONS.indexOf('up'), ...cursor, sequence: 0 }
  }

  /** Call it once the servers have stopped. Players count as the database has them, and chests as their worlds do. */
  async audit() {
    const stacks = []
    let gifts = 0
    for (const { server } of this.members) {
      const store = WorldStore.inspect(server.world)
      stacks.push(...store.loadContainers().flatMap(({ saved }) => saved.slots))
      stacks.push(...storedWorld(store).groundItems.map(({ stack }) => stack))
      gifts += store.read(GIFTS)
      store.close()
    }
    for (const { data } of await this.database.query('SELECT data FROM players')) {
      const read = (name) => JSON.parse(unpackRecord(data).get(name)?.json ?? '[]')
      stacks.push(...read('inventory').slots, ...read('inventory').loose, ...read('mail'), ...read(ENDER_CHEST.name))
    }
    const total = (item) => stacks.reduce((sum, stack) => sum + (stack?.item === item ? stack.count : 0), 0)
    return {
      found: Object.fromEntries([...GOODS, 'pink_wool'].map((item) => [item, total(item)])),
      due: { ...Object.fromEntries(GOODS.map((item) => [item, STACK * this.names.length])), pink_wool: gifts },
    }
  }

  /** Each time that a bot was on a server, in nanoseconds. A kill ends all that were under way. */
  stays() {
    return this.members.flatMap(({ name: place, server, kills }) => {
      const marks = server.log.flatMap((line) => {
        const [, name, act, at] = /^Presence (\w+) (\w+) (\d+)$/.exec(line) ?? []
        return name ? { name, act, at: BigInt(at) } : []
      })
      return marks.flatMap(({ name, act, at: from }, index) => {
        if (act !== 'joined') return []
        const left = marks.find((mark, later) => later > index && mark.name === name)?.at
        const ends = [left, kills.find((at) => at > from), process.hrtime.bigint()].filter(Boolean)
        return { name, place, from, to: ends.reduce((a, b) => (a < b ? a : b)) }
      })
    })
  }

  /** Puts every bot beside the chest. The islands are alike, and so are the chests' places. */
  private async furnish(server) {
    await stillTheWorld(server)
    for (const name of this.names) {
      const session = await WireClient.join(server.port, name)
      const [{ location }] = session.packets('spawn_position')
      const perch = offset(location, 0, CLEAR_OF_THE_CAMP, 0)
      this.chest = offset(perch, 2, 0, 0)
      await eventually(
        'the land',
        async () => (await session.say(`/perch ${formatBlock(perch)}`, /^Built/)) === 'Built',
      )
      session.client.end()
      await server.logged(`${name} to leave`, new RegExp(`${name} left`))
    }
  }
}
