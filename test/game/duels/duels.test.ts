import { blockOf } from '../../../src/core/geometry'
import { HOUR, MINUTE, SECOND } from '../../../src/core/time'
import { bossBarsFor } from '../../../src/engine/boss-bars'
import { damage } from '../../../src/engine/combat/damage'
import { useItem } from '../../../src/engine/items/item-behaviours'
import { pointRound } from '../../../src/engine/motion/figures'
import { changeUuid } from '../../../src/engine/presence'
import { companionOf } from '../../../src/game/creatures/companions'
import { hasStandIns } from '../../../src/game/creatures/field-team'
import { hasOrbOut } from '../../../src/game/creatures/orbs'
import { callBack, orderMove } from '../../../src/game/creatures/orders'
import { MAKE_LEAD } from '../../../src/game/creatures/roster'
import { profileOfMember } from '../../../src/game/creatures/team'
import { teamOf } from '../../../src/game/creatures/trainer'
import { duelTeam, judge } from '../../../src/game/duels/duel-rules'
import { duelLadder, rate, standingOf } from '../../../src/game/duels/ratings'
import { blockState } from '../../../src/minecraft/block-states'
import { plainText } from '../../../src/minecraft/text'
import { plug } from '../../support/plugins'
import { run } from '../../support/roles'
import { carried } from '../../support/testbed'
import { meet, openDuel, rightClick } from '../friends/support'

const UNEVEN = [
  ['mossling 30', 'mossling 5'],
  ['mossling 6', 'mossling 5'],
]
const ratingsOf = (game, ...clients) => clients.map(({ uuid }) => standingOf(game, uuid).rating)
const belongingsOf = ({ player }) =>
  structuredClone([teamOf(player), player.inventory.slots, player.health, player.position])

describe('a duel', () => {
  test('is fought to the end by copies, before an audience, and costs nothing', async () => {
    const { testbed, game, ada, bob, cy } = await meet([...UNEVEN, []])
    cy.player.moveTo(game.island.spawn)
    const before = [ada, bob].map(belongingsOf)
    const duel = openDuel(testbed, ada, bob)
    run(cy, '/cs duel watch Bob')
    testbed.tick(SECOND)
    expect(bossBarsFor(game, cy.player).map(({ title }) => plainText(title))).toEqual([
      expect.stringMatching(/^Ada: \w+ Lv 30 ●●$/),
      'Bob: Mossling Lv 6 ●●',
      'Duel 5:00',
    ])
    testbed.tickUntil(() => duel.result, MINUTE)

    expect(cy.chat.slice(-2)).toEqual(["Bob's Mossling fainted!", 'Ada wins the duel: Bob has no creature left.'])
    expect([ada, bob].map(belongingsOf)).toEqual(before)
    testbed.tick(SECOND)
    expect(companionOf(bob.player).creature).toBe(teamOf(bob.player)[0])
    testbed.restart({ how: 'crash' })
    expect(run(await testbed.join('Cy'), '/cs duel ladder')).toEqual([
      '1. Ada 1016 (1 won, 0 lost, 0 drawn)',
      '2. Bob 984 (0 won, 1 lost, 0 drawn)',
    ])
  })

  test('may level both teams, takes orders, and leaves no trace of that after a crash', async () => {
    const { testbed, game, ada, bob } = await meet(UNEVEN)
    const before = structuredClone(teamOf(ada.player))
    const duel = openDuel(testbed, ada, bob, 50)
    expect(duel.sides.flatMap(({ team }) => team.map(({ level }) => level))).toEqual([50, 50, 50, 50])
    testbed.tick(4 * SECOND)
    const [first, second] = duel.sides[0].team
    expect(orderMove(game, ada.player, companionOf(ada.player).profile.moves[0])).toBeUndefined()
    // The menus show the team itself, which is not what is fighting.
    expect(MAKE_LEAD.objection(game, ada.player, teamOf(ada.player)[1])).toBe('In a duel, swap with F or /cs lead')
    run(ada, '/cs lead 2')
    testbed.tickUntil(() => second.health < profileOfMember(game, second).maxHealth, 20 * SECOND)
    expect([duel.sides[0].team, companionOf(ada.player).creature]).toEqual([[second, first], second])

    testbed.server.save()
    testbed.restart({ how: 'crash' })
    expect([teamOf((await testbed.join()).player), duelLadder(testbed.game)]).toEqual([before, []])
  })

  test('keeps outsiders out even under pvp, and its trainers from spending anything', async () => {
    const { testbed, game, ada, bob, cy } = await meet([['mossling 10'], ['mossling 10'], ['mossling 10']])
    run(ada, '/gamerule pvp true')
    openDuel(testbed, ada, bob)
    testbed.tick(SECOND)
    const wild = testbed.summon('mossling', 3, [0.5, 64, 46.5])
    const [mine, theirs, third] = [ada, bob, cy].map(({ player }) => companionOf(player))
    const inside = [mine, theirs, ada.player, bob.player]
    const blows = () =>
      [...inside, cy.player, third, wild].flatMap((one) =>
        inside.flatMap((other) => (game.mayHarm(one, other) || game.mayHarm(other, one) ? [[one.id, other.id]] : [])),
      )
    expect(blows()).toEqual([])
    testbed.tick(2 * SECOND)
    expect(blows()).toEqual([
      [mine.id, theirs.id],
      [theirs.id, mine.id],
    ])

    const mayBuild = ({ player }, at) => game.allows('build', { player, at })
    const far = { x: 30, y: 64, z: 40 }
    expect([mayBuild(cy, mine.position), mayBuild(ada, far), mayBuild(cy, far)]).toEqual([false, false, true])

    const mayUse = ({ player }) =>
      game.allows('blockUse', { player, world: game.island, at: blockOf(mine), state: blockState('oak_door') })
    expect([ada, cy].map(mayUse)).toEqual([false, true])

    mine.health = 1
    for (const { id } of game.content.items.all().filter(({ xp, mends, held, orb }) => xp ?? mends ?? held ?? orb)) {
      ada.player.inventory.slots[0] = { item: id, count: 1 }
      useItem(game, ada.player, 0)
      expect([carried(ada), hasOrbOut(ada.player)]).toEqual([{ [id]: 1 }, false])
    }
    rightClick(ada, mine)
    expect(ada.player.window).toBeUndefined()
  })

  test.each([
    ['gave up', ({ ada }) => run(ada, '/cs duel forfeit')],
    ['logged out', ({ testbed, ada }) => testbed.leave(ada)],
    ['died', ({ game, ada }) => damage(game, ada.player, 100, { type: 'freeze' })],
    ['went too far away', ({ ada }) => (ada.player.z += 30)],
    ['kept no creature out', ({ ada }) => run(ada, '/gamemode spectator')],
  ])('is lost by one who %s', async (reason, leave) => {
    const scene = await meet(UNEVEN)
    const { testbed, game, ada, bob } = scene
    const duel = openDuel(testbed, ada, bob)
    leave(scene)
    testbed.tickUntil(() => duel.result, 20 * SECOND)
    testbed.tick()
    expect(bob.chat).toContain(`Bob wins the duel: Ada ${reason}.`)
    expect([ratingsOf(game, ada, bob), hasStandIns(bob.player)]).toEqual([[984, 1016], false])
  })

  test('goes to the healthier team when the time is up, and to nobody when the server stops', async () => {
    const { testbed, game, ada, bob } = await meet()
    const { sides } = openDuel(testbed, ada, bob)
    const teams = sides.map(({ team }) => team)
    const { time_limit } = game.rules.duels
    expect(judge(game, teams, time_limit)).toEqual({ winner: undefined, reason: 'time' })
    teams[0][0].health--
    expect([time_limit - 1, time_limit].map((ticks) => judge(game, teams, ticks)?.winner)).toEqual([undefined, 1])
    testbed.restart()
    expect(duelLadder(testbed.game)).toEqual([])
  })

  test('cannot be won by calling a creature back, and running rings round the other until the time is up', async () => {
    const { testbed, game, ada, bob } = await meet([['cindercub 3'], ['cindercub 3']])
    const duel = openDuel(testbed, ada, bob)
    testbed.tick(SECOND)
    companionOf(bob.player).health--
    companionOf(bob.player).mover.jumpTo(duel.centre)
    const runner = companionOf(ada.player)
    const lap = () => {
      // Faster than the other can follow.
      ada.player.moveTo(pointRound(duel.centre, 18, game.now / 30))
      runner.mover.jumpTo(ada.player.position)
      callBack(game, ada.player)
      return duel.result
    }
    testbed.tickUntil(lap, 2 * MINUTE)
    expect([duel.result?.winner.body.name, duel.result?.reason]).toEqual(['Bob', 'knockout'])
  })

  test('is lost by one whose creature comes out only for a moment, now and then', async () => {
    const { testbed, game, ada, bob } = await meet([['mossling 30'], ['mossling 5']])
    const duel = openDuel(testbed, ada, bob)
    const { countdown, absent_for } = game.rules.duels
    for (const [mode, ticks] of [
      ['spectator', countdown + absent_for - SECOND],
      ['survival', SECOND / 2],
      ['spectator', 2 * SECOND],
    ]) {
      expect(duel.result).toBeUndefined()
      ada.player.gameMode = mode
      callBack(game, bob.player)
      companionOf(bob.player)?.battleState.guard(MINUTE)
      testbed.tick(ticks)
    }
    expect(duel.result?.reason).toBe('no_creature')
  })

  test('between two that heal faster than they strike still ends in a knockout', async () => {
    const { testbed, ada, bob } = await meet([['mossling 30'], ['mossling 30']])
    const heals = { bask: 1, second_wind: 1, clear_spring: 1 }
    for (const { player } of [ada, bob])
      Object.assign(teamOf(player)[0], { taught: heals, moves: ['burr_toss', ...Object.keys(heals)] })
    const duel = openDuel(testbed, ada, bob)
    testbed.tickUntil(() => duel.result, 3 * MINUTE)
    expect(duel.result?.reason).toBe('knockout')
  })

  test('lets a creature use what a scroll taught it at any level', async () => {
    const { game, ada } = await meet([['mossling 60']])
    Object.assign(teamOf(ada.player)[0], { taught: { rally: 60 }, moves: ['rally'] })
    const [copy] = duelTeam(game, teamOf(ada.player), 50)
    expect(profileOfMember(game, copy).moves.map(({ id }) => id)).toContain('rally')
  })

  test('can be refused by a plugin, which hears how one ends', async () => {
    const { testbed, ada, bob } = await meet()
    const api = await plug(testbed)
    const heard = []
    api.events.on('duelStarted', ({ players }) => heard.push(players.map(({ name }) => name)))
    api.events.on('duelEnded', ({ winner, reason }) => heard.push([winner.name, reason]))
    const allow = api.events.before('duel', ({ level, cancel }) => cancel(`Not at ${level}`))
    run(ada, '/cs duel Bob 20')
    expect(run(bob, '/cs duel accept')).toEqual(['Not at 20'])
    allow()
    run(bob, '/cs duel accept')
    await testbed.say(ada, '/cs duel forfeit')
    expect(heard).toEqual([
      ['Ada', 'Bob'],
      ['Bob', 'gave_up'],
    ])
  })
})

test('a rating gains only so much from one rival, or from all newcomers together, and follows a new UUID', async () => {
  const { testbed, game, ada } = await meet([[]])
  const farm = (rivalOf) => {
    for (let duel = 0; duel < 30; duel++) rate(game, ada.player, rivalOf(duel), 1)
    return standingOf(game, ada.uuid).rating
  }
  expect(farm(() => ({ uuid: 'alt', playtime: HOUR }))).toBe(1048)
  changeUuid(game, 'alt', 'renamed')
  expect([farm(() => ({ uuid: 'renamed', playtime: HOUR })), standingOf(game, 'renamed').rating]).toEqual([1048, 952])
  expect(farm((duel) => ({ uuid: `new ${duel}`, playtime: 0 }))).toBe(1096)
  testbed.tick()
})

test('an invitation tells of uneven teams, and a rematch can follow a duel at once', async () => {
  const { testbed, ada, bob } = await meet([['mossling 9', 'mossling 5'], ['mossling 6']])
  openDuel(testbed, ada, bob, 50)
  testbed.tick(5 * SECOND)
  expect(bob.chat).toContainEqual(expect.stringContaining('with both teams at Lv 50 (their 2 against your 1): '))
  run(bob, '/cs duel forfeit')
  testbed.tick()
  expect(openDuel(testbed, bob, ada)).toBeDefined()
})
