import { setTimeout as sleep } from 'node:timers/promises'
import { z } from 'zod'
import { standingIn } from '../../src/core/geometry'
import { applyInput } from '../../src/engine/inputs'
import { give, MAIL } from '../../src/engine/items/mail'
import { playerData } from '../../src/engine/saving/saved-data'
import { teamOf, updateCreatures } from '../../src/game/creatures/trainer'
import { awardWin, waitOf } from '../../src/game/guardians/waits'
import { LAST_SEEN } from '../../src/game/moderation/last-seen'
import { BED } from '../../src/game/survival/beds'
import { TRADE_SLOTS } from '../../src/game/trades/trade-buttons'
import { blockName } from '../../src/minecraft/block-states'
import { releaseServer } from '../../src/plugin/network/administration'
import { NetworkDatabase } from '../../src/plugin/network/database'
import { abandonPlayers, takePlayer } from '../../src/plugin/network/handover'
import { RECEIPTS } from '../../src/plugin/network/ledger'
import { Registration } from '../../src/plugin/network/registration'
import { StoppedMember } from '../../src/plugin/network/stopped-member'
import { confirmTrade, openTrade, press } from '../game/friends/support'
import { closedAtEnd, eventually, newNetwork } from '../support/network'
import { Member, owned, uuidOf } from '../support/network-testbed'

const ADA = uuidOf('Ada')
const NOTES = playerData({ name: 'plugin/notes/text', schema: z.string().default('') })
const diamonds = (count) => [{ item: 'diamond', count }]

let url, query, database, north, south

beforeEach(async () => {
  ;({ url, query } = await newNetwork())
  database = closedAtEnd(new NetworkDatabase(url))
  north = await Member.join(url, 'north')
  south = await Member.join(url, 'south')
})

const holderOfAda = async () => (await query('SELECT holder FROM players WHERE uuid = $1', [ADA]))[0].holder

async function richAda(member = north) {
  const ada = await member.login('Ada')
  await member.say(ada, '/give Ada diamond 5')
  return ada
}

test("what is a player's follows them, even what a server does not know, and their bed stays", async () => {
  const ada = await richAda()
  await north.say(ada, '/cs creature Ada mossling 7')
  updateCreatures(ada.player, ({ team }) => team.push({ ...team[0], id: 'stranger', line: 'moon_moth' }))
  Object.assign(teamOf(ada.player)[0], { held: 'moon_rock', moves: ['moon_beam'], taught: { moon_beam: 1 } })
  ada.player.inventory.slots[20] = { item: 'moon_rock', count: 3 }
  NOTES.set(ada.player, 'kept')
  BED.set(ada.player, { head: { x: 1, y: 2, z: 3 } })
  const team = structuredClone(teamOf(ada.player))
  await north.logout(ada)

  expect((await query('SELECT data FROM players'))[0].data).not.toContain(LAST_SEEN.name)
  const away = await south.login('Ada')
  expect(BED.of(away.player).head).toBeUndefined()
  await south.say(away, '/give Ada diamond 1')
  await south.logout(away)

  const back = await north.login('Ada')
  expect(owned(back)).toMatchObject({ diamond: 6, moon_rock: 3 })
  expect(teamOf(back.player)).toEqual(team)
  expect([NOTES.of(back.player), BED.of(back.player).head]).toEqual(['kept', { x: 1, y: 2, z: 3 }])
})

test('what a listener does to someone who has just left goes with them', async () => {
  north.game.events.on('playerLeft', () => NOTES.set(north.game.saves.player(ADA), 'goodbye'))
  await north.logout(await north.login('Ada'))
  expect(NOTES.of((await south.login('Ada')).player)).toBe('goodbye')
})

test('of two logins at once, only one server has the player at any time', async () => {
  const most = { online: 0 }
  for (const { game } of [north, south]) {
    game.events.during('playerJoined', () => {
      most.online = Math.max(most.online, north.game.players.size + south.game.players.size)
    })
  }
  await Promise.all([north.login('Ada'), south.login('Ada')])
  expect(most.online).toBe(1)
})

test('a gift reaches someone who is elsewhere once, even if it is posted again', async () => {
  await north.logout(await north.login('Ada'))
  const ada = await south.login('Ada')
  give(north.game, ADA, diamonds(2))
  await eventually('the gift', () => MAIL.of(ada.player).length > 0)
  await eventually('the parcel to be cleared', async () => (await query('SELECT FROM parcels')).length === 0)
  await south.logout(ada)

  const [{ id, player, kind, contents }] = north.game.saves.custody.ledger.parcels
  await query('INSERT INTO parcels (id, player, kind, contents) VALUES ($1, $2, $3, $4)', [id, player, kind, contents])
  expect(owned(await north.login('Ada'))).toEqual({ diamond: 2 })
})

test('a gift outlasts a crash of its sender, and a parcel of an unknown kind is kept', async () => {
  await north.logout(await north.login('Ada'))
  give(north.game, ADA, diamonds(2))
  north.testbed.tick()
  await north.crash()
  await north.connect()
  await query("INSERT INTO parcels (id, player, kind, contents) VALUES ('1', $1, 'moon', '{}')", [ADA])

  const ada = await south.login('Ada')
  expect(owned(ada)).toEqual({ diamond: 2 })
  await south.logout(ada)
  expect(await query('SELECT kind FROM parcels')).toEqual([{ kind: 'moon' }])
  expect(south.warnings).toEqual([expect.stringMatching(/"moon" for .* is kept for later/)])
})

test('a command fetches someone who is offline, and is refused while they play elsewhere', async () => {
  await north.logout(await north.login('Ada'))
  const [ada, bo] = [await richAda(south), await north.login('Bo')]
  expect(() => NOTES.set(north.game.saves.player(ADA), 'lost')).toThrow('This server does not hold Ada')
  await north.say(bo, '/clear Ada diamond 2')
  await eventually('the refusal', () => bo.chat.some((line) => line.includes('The server "south" still holds Ada')))

  await south.logout(ada)
  await north.say(bo, '/clear Ada diamond 2')
  await eventually('the reply', () => bo.chat.includes('Removed 2 items from Ada (offline)'))
  expect(owned(await south.login('Ada'))).toEqual({ diamond: 3 })
})

test('a rollback waits for its target, and takes back what they carried to another server', async () => {
  const [ada, bo] = [await north.login('Ada'), await north.login('Bo')]
  const at = { x: 40, y: 64, z: 8 }
  north.testbed.fill('gold_block', [at.x, at.y, at.z])
  for (const line of ['/give Ada diamond_pickaxe', '/effect give Ada haste infinite 255', '/tp 41 64 8'])
    await north.say(ada, line)
  applyInput(north.game, ada.player, { type: 'startDigging', at })
  ada.player.teleport(standingIn(at))
  await eventually('the drop', () => owned(ada).gold_block)
  await north.logout(ada)
  const away = await south.login('Ada')
  expect(owned(away).gold_block).toBe(1)

  await north.say(bo, '/cs rollback Ada 10m')
  await eventually('the wait', () => bo.chat.some((line) => /is waiting.*"south" still holds Ada/.test(line)))
  await south.logout(away)
  await eventually('the rollback', () => bo.chat.some((line) => line.includes('is done')))
  expect(blockName(north.game.island.blockHolding(at))).toBe('gold_block')
  expect(owned(await south.login('Ada')).gold_block).toBeUndefined()
})

test("a guardian's reward follows a winner who has moved on, along with the wait", async () => {
  const ada = await south.login('Ada')
  const [zone] = north.game.content.zones
  for (let win = 0; win < 2; win++) awardWin(north.game, ADA, zone, diamonds(2))
  await eventually('both parcels', () => RECEIPTS.of(ada.player).length === 2)
  expect(owned(ada)).toEqual({ diamond: 2 })
  expect(waitOf(south.game, ADA, zone)).toBeGreaterThan(0)
})

test('a server holds on to someone for as long as a feature keeps them', async () => {
  const need = { isOn: true }
  north.game.saves.keepWhile(() => need.isOn)
  north.testbed.leave(await north.login('Ada'))
  await sleep(1200)
  expect(await holderOfAda()).toBe('north')
  need.isOn = false
  await north.letGo(ADA)
  expect(await holderOfAda()).toBeNull()
})

test('a lease that never reached the server is given back untouched', async () => {
  await south.logout(await richAda(south))
  await takePlayer(north.network.registration, { uuid: ADA, name: 'Ada' })
  expect(owned(await south.login('Ada'))).toEqual({ diamond: 5 })
})

test('a write that was given up on cannot take effect after a later one', async () => {
  const { membership, run, attempts } = north.network.registration
  const late = new Registration(database, { ...membership }, run, attempts)
  await north.login('Ada')
  await expect(abandonPlayers(late, [ADA])).rejects.toThrow("does not take this server's writes")
  expect(await holderOfAda()).toBe('north')
})

test("a released server's players go on from its last copy, and it never writes them back", async () => {
  const ada = await richAda()
  await expect(releaseServer(database, 'north')).rejects.toThrow('is running')
  north.game.saves.custody.publisher.copySoon(ADA)
  await north.game.saves.custody.publisher.flush()
  await north.say(ada, '/give Ada emerald 1')
  const { membership, run, attempts } = north.network.registration
  await north.crash()
  expect(await releaseServer(database, 'north')).toEqual(['Ada'])

  const zombie = new Registration(database, { ...membership }, run, attempts + 100)
  await expect(takePlayer(zombie, { uuid: ADA, name: 'Ada' })).rejects.toThrow("does not take this server's writes")
  await expect(north.connect()).rejects.toThrow('The server "north" was released')
  await north.crash()
  const away = await south.login('Ada')
  expect(owned(away)).toEqual({ diamond: 5 })
  await south.logout(away)
  const confirm = jest.fn()
  await new StoppedMember(north.testbed.store, database).readmit(confirm)
  expect(confirm.mock.calls).toEqual([[['Ada']]])
  await north.crash()
  await north.connect()
  expect(owned(await north.login('Ada'))).toEqual({ diamond: 5 })
})

test('someone who has been nowhere since a release loses nothing, once their server is readmitted', async () => {
  await richAda()
  await north.crash()
  await releaseServer(database, 'north')
  const confirm = jest.fn()
  await new StoppedMember(north.testbed.store, database).readmit(confirm)
  expect(confirm).not.toHaveBeenCalled()
  expect(owned(await south.login('Ada'))).toEqual({ diamond: 5 })
})

test('a creature that was traded is not doubled when its server is lost, and only one side had left', async () => {
  const [ada, bo] = [await north.login('Ada'), await north.login('Bo')]
  for (const level of [10, 8]) await north.say(ada, `/cs creature Ada mossling ${level}`)
  await north.say(bo, '/cs creature Bo mossling 10')
  north.game.saves.custody.publisher.copySoon(ADA)
  await north.game.saves.custody.publisher.flush()
  openTrade(north.testbed, ada, bo)
  press(ada, TRADE_SLOTS.creatures + 1)
  confirmTrade(north.testbed, ada, bo)
  const idsOf = ({ player }) => teamOf(player).map(({ id }) => id)
  const teams = [ada, bo].map(idsOf)
  expect(teams.map(({ length }) => length)).toEqual([1, 2])
  await north.logout(bo)
  await north.crash()
  await releaseServer(database, 'north')
  expect([await south.login('Ada'), await south.login('Bo')].map(idsOf)).toEqual(teams)
})

test('a new world can take the name of a released server, and of no other', async () => {
  await expect(Member.join(url, 'north')).rejects.toThrow(`Another world is the network's server "north"`)
  await north.crash()
  await releaseServer(database, 'north')
  await (await Member.join(url, 'north')).login('Ada')
  await expect(north.connect()).rejects.toThrow()
})
