import { blockOf, offset, standingIn } from '../../../src/core/geometry'
import { HOUR, MINUTE, SECOND } from '../../../src/core/time'
import { teamOf } from '../../../src/game/creatures/trainer'
import { duelOf } from '../../../src/game/duels/duel'
import { duelLadder } from '../../../src/game/duels/ratings'
import { OpponentCreature } from '../../../src/game/people/trainers/opponent-creature'
import { carried } from '../../support/testbed'
import { meet } from '../friends/support'
import { peopleNear, talkTo, visit } from './support'

const STRONG = ['mossling 40']

async function atTheRing(...teams) {
  const scene = await meet(teams)
  const { testbed, game, ada, bob } = scene
  if (bob) await visit(testbed, bob, 'trainer')
  const person = await visit(testbed, ada, 'trainer')
  const challenge = (client) => {
    client.player.lastFoughtAt = -Infinity
    talkTo(testbed, client, person, 'Battle')
    return duelOf(game, client.player)
  }
  const finish = (...duels) => testbed.tickUntil(() => duels.every(({ result }) => result), 2 * MINUTE)
  return { ...scene, person, challenge, finish }
}

test('two players fight one trainer at once, and only the winner is paid, in items and never in XP', async () => {
  const { testbed, game, ada, bob, person, challenge, finish } = await atTheRing(STRONG, ['mossling 1'])
  const teams = () => structuredClone([ada, bob].map(({ player }) => teamOf(player)))
  const before = teams()
  const duels = [ada, bob].map(challenge)
  testbed.tickUntil(() => duels[0].ticksFought === 0, 3 * SECOND)
  const [[adas, adasFoe], [, bobsFoe]] = duels.map(({ sides }) => sides.map(({ fighter }) => fighter))
  expect([game.mayHarm(adas, adasFoe), game.mayHarm(adas, bobsFoe), game.mayHarm(ada.player, adasFoe)]).toEqual([
    true,
    false,
    false,
  ])
  finish(...duels)

  expect(duels.map(({ result }) => [result.winner.body.name, result.reason])).toEqual([
    ['Ada', 'knockout'],
    [person.name, 'knockout'],
  ])
  expect(bob.chat).toContain(`${person.name}: I won? I won! Does that happen?`)
  expect([teams(), duelLadder(game)]).toEqual([before, []])
  testbed.tick(2 * SECOND)
  expect([...game.island.mobs].filter((mob) => mob instanceof OpponentCreature)).toEqual([])
  testbed.restart({ how: 'crash' })
  expect([carried(await testbed.join('Ada')), carried(await testbed.join('Bob'))]).toEqual([
    { emerald: 4, salve: 2 },
    {},
  ])
})

test('a rematch pays nothing until the wait is over, and then only money', async () => {
  const { ada, challenge, finish } = await atTheRing(STRONG)
  for (const [wait, emerald] of [
    [0, 4],
    [4 * HOUR, 4],
    [HOUR, 8],
  ]) {
    ada.player.playtime += wait
    const duel = challenge(ada)
    finish(duel)
    expect([duel.result.winner.body, carried(ada)]).toEqual([ada.player, { emerald, salve: 2 }])
  }
})

test('a win on time pays nothing, and a reload calls a battle off', async () => {
  const { testbed, game, ada, challenge } = await atTheRing(STRONG)
  const stalled = challenge(ada)
  stalled.sides[1].team[0].health--
  game.now += game.rules.duels.time_limit + game.rules.duels.countdown
  testbed.tick()
  expect([stalled.result.winner.body, stalled.result.reason, carried(ada)]).toEqual([ada.player, 'time', {}])

  const interrupted = challenge(ada)
  game.reload({ ...game.content }, game.layout.data)
  testbed.tick(SECOND)
  expect([interrupted.result.reason, carried(ada), peopleNear(ada.player, 5).length]).toEqual(['called_off', {}, 1])
})

test("a trainer's creature gets at a foe that has been walled away from it", async () => {
  const { testbed, ada, person, challenge, finish } = await atTheRing(['mossling 1'])
  const duel = challenge(ada)
  const { x, y, z } = blockOf(offset(person, 0, 0, 10))
  testbed.fill('glass', [x - 3, y, z - 3], [x + 3, y + 4, z + 3])
  testbed.fill('air', [x - 2, y, z - 2], [x + 2, y + 3, z + 2])
  ada.player.teleport(standingIn({ x, y, z }))
  testbed.tickUntil(() => duel.sides[0].fighter, SECOND)
  duel.sides[0].fighter.mover.jumpTo(ada.player.position)
  finish(duel)
  expect([duel.result.winner.body, duel.result.reason]).toEqual([person, 'knockout'])
})
