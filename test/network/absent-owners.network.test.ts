import { HOUR } from '../../src/core/time'
import { DAY_MS, makeClaim, propertyIn, SERVED } from '../../src/game/claims/property'
import { isHiding } from '../../src/game/map-privacy/hiding'
import { eventually } from '../support/network'
import { uuidOf } from '../support/network-testbed'
import { beat, say, startPeers, until } from './peers'

const [ADA, BOB] = ['Ada', 'Bob'].map(uuidOf)

/** Ada and Bob each have a claim on north, and have left it. */
async function twoHomes() {
  const [north, south] = await startPeers('north', 'south')
  for (const [index, name] of ['Ada', 'Bob'].entries()) {
    const client = await north.logIn(name)
    makeClaim(north.game, client.player, { minX: 60, maxX: 70, minZ: 20 * index, maxZ: 20 * index + 10 })
    north.testbed.leave(client)
  }
  const sql = (text) => south.network.database.query(text)
  const published = () =>
    until('all to be let go', async () => (await sql('SELECT FROM players WHERE holder IS NOT NULL')).length === 0)
  await published()
  let ahead = 0
  north.game.wallClock = () => Date.now() + ahead
  return {
    north,
    south,
    async passDays(days) {
      await sql(`UPDATE players SET touched_at = touched_at - interval '${days} days'`)
      SERVED.of(north.game).ms += days * DAY_MS
    },
    async endVisit(client) {
      south.testbed.leave(client)
      await published()
      ahead += 60_000
      await beat()
    },
  }
}

test('play on another server keeps a home and ends being a newcomer, which a look by staff does not', async () => {
  const { north, south, passDays, endVisit } = await twoHomes()
  const owners = () => [...propertyIn(north.game).owners.rows.keys()]
  await passDays(6)
  const ada = await south.logIn('Ada')
  ada.player.playtime = HOUR
  await south.game.saves.custody.borrow(BOB, () => undefined)
  await endVisit(ada)
  await passDays(1)
  await eventually("Bob's home to lapse", () => !owners().includes(BOB))
  await passDays(58)
  north.testbed.tick(5)
  expect(owners()).toEqual([ADA])
  await passDays(1)
  await eventually("Ada's to lapse too", () => owners().length === 0)
})

test('a choice about the map, made on one server, holds for claims on the others', async () => {
  const { north, south, endVisit } = await twoHomes()
  const hiders = async (choice) => {
    const ada = await south.logIn('Ada')
    await say(ada, `/cs map ${choice}`, /web map/)
    await endVisit(ada)
    return [ADA, BOB].filter((uuid) => isHiding(north.game, uuid))
  }
  expect(await hiders('hide')).toEqual([ADA])
  expect(await hiders('show')).toEqual([])
})
