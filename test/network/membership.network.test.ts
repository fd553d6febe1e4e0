import { NetworkDatabase } from '../../src/plugin/network/database'
import { migrate } from '../../src/plugin/network/migrations'
import { takeSnapshot } from '../../src/plugin/store/snapshot'
import { Cable } from '../support/cable'
import { closedAtEnd, eventually, newNetwork } from '../support/network'
import { Member, owned } from '../support/network-testbed'
import { shipped, Testbed } from '../support/testbed'

let postgres, name, url, query

beforeEach(async () => void ({ postgres, name, url, query } = await newNetwork()))

test('servers that start together migrate once, and an older release is refused', async () => {
  const database = closedAtEnd(new NetworkDatabase(url))
  const migrations = ['CREATE TABLE first ()', 'CREATE TABLE second ()']
  await Promise.all([1, 2, 3].map(() => migrate(database, migrations)))
  expect(await query('SELECT version FROM migrations ORDER BY 1')).toEqual([{ version: 1 }, { version: 2 }])
  await expect(migrate(database, migrations.slice(0, 1))).rejects.toThrow('Upgrade this server')
})

test('a server whose content differs says in what', async () => {
  await Member.join(url, 'north')
  const content = { ...shipped, rules: { ...shipped.rules, border_margin: shipped.rules.border_margin + 1 } }
  const south = await Member.join(url, 'south', new Testbed(content))
  expect(south.warnings).toEqual([expect.stringContaining('differs from that of "north" in: rules.')])
})

test('a copy of a world cannot start while the world is served, nor a world in another network', async () => {
  const north = await Member.join(url, 'north')
  const copy = () => new Testbed(shipped, (folder) => takeSnapshot(north.testbed.folder, folder))
  await expect(Member.join(url, 'north', copy())).rejects.toThrow('is already running')

  const other = await newNetwork()
  await Member.join(other.url, 'south')
  await expect(Member.join(other.url, 'north', copy())).rejects.toThrow('belongs to another network')
})

test('in an outage a player can drop out and come back to the same server, and loses nothing', async () => {
  const cable = closedAtEnd(await Cable.to(postgres.port))
  const north = await Member.join(postgres.urlOf(name, cable.port), 'north')
  const south = await Member.join(url, 'south')
  const ada = await north.login('Ada')
  cable.cut()
  await eventually('the outage', () => !north.network.isReachable)
  await north.say(ada, '/give Ada diamond 1')
  north.testbed.leave(ada)
  await north.testbed.settle()

  const back = await north.login('Ada')
  await north.say(back, '/give Ada diamond 1')
  north.testbed.leave(back)
  cable.mend()
  await north.letGo(ada.uuid)
  expect(owned(await south.login('Ada'))).toEqual({ diamond: 2 })
})
