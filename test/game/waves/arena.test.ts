import { ARENAS } from '../../../src/content/waves/terms'
import { flatDistance, offset } from '../../../src/core/geometry'
import { MINUTE, SECOND } from '../../../src/core/time'
import { inflict } from '../../../src/engine/combat/statuses'
import { fits } from '../../../src/engine/motion/collision'
import { sidebarFor } from '../../../src/game/guide/sidebar'
import { STAGE_RESULTS } from '../../../src/game/waves/saved-results'
import { registry } from '../../../src/minecraft/registry'
import { plainText } from '../../../src/minecraft/text'
import { BOSS_RING, CENTRE, ringOf, START } from '../../../src/world/arena/plan'
import { wordsIn } from '../../support/fake-client'
import { slay } from '../../support/raiding'
import { hit } from '../../support/testbed'
import { awaitBoss, barsShowing, BOSS, briefly, contentWith, play, win } from './support'

const SLIMES = { enemy: 'slime', start: '0s', every: '1m', pack: 12 }
const MINI_BOSS = { as: 'mini_boss', enemy: 'boar', name: 'Old Tusker', start: '1s', sides: ['north'] }
const long = (more) => contentWith(briefly({ length: '5m', ...more }))

/** The tracks that a client has been told to play, and `stop` for each time that it was told to stop them. */
const musicOf = (client) =>
  client.all.flatMap(({ name, params }) => {
    if (name === 'stop_sound') return params.source === 2 ? 'stop' : []
    if (name !== 'entity_sound_effect' || params.soundCategory !== 'record') return []
    expect(params.entityId).toBe(client.entityId)
    return registry.sounds[params.sound.soundId + 1].name
  })

describe('enemies', () => {
  test('come from the sides that their event names, and crowd round a player without standing in one another', async () => {
    const { testbed, ada, arena } = await play(long({ creeps: [{ ...SLIMES, sides: ['east'] }] }))
    testbed.tickUntil(() => arena.horde.standing > 0, SECOND)
    const { enemies } = arena.horde
    expect(enemies.map(({ x }) => x - CENTRE.x)).toEqual(Array(12).fill(26))
    testbed.tick(20 * SECOND)
    expect(Math.max(...enemies.map((enemy) => flatDistance(enemy, ada.player)))).toBeLessThan(5)
    expect(new Set(enemies.map(({ x, z }) => `${Math.floor(x)} ${Math.floor(z)}`)).size).toBeGreaterThanOrEqual(10)
  })

  test('are slowed by paralysis, and held still by sleep', async () => {
    const { testbed, arena } = await play(long({ creeps: [{ ...SLIMES, pack: 1, sides: ['east'] }] }))
    testbed.tickUntil(() => arena.horde.standing > 0, SECOND)
    testbed.tick(SECOND)
    const [enemy] = arena.horde.enemies
    const [plain, paralysed, asleep] = [undefined, 'paralysis', 'sleep'].map((status) => {
      const from = enemy.position
      if (status) inflict(testbed.game, enemy, status)
      testbed.tick(SECOND)
      return flatDistance(from, enemy)
    })
    expect([paralysed / plain, asleep]).toEqual([expect.closeTo(testbed.game.rules.statuses.paralysis.speed, 1), 0])
  })

  test.each(ARENAS)('of any width find a player who hides behind cover in the %s arena', async (name) => {
    const specials = ['north', 'east', 'south', 'west'].map((side) => ({
      ...MINI_BOSS,
      enemy: 'crawler',
      sides: [side],
    }))
    const content = contentWith((file) => {
      briefly({ length: '5m', creeps: [{ ...SLIMES, pack: 4 }], specials: [...specials, BOSS] })(file)
      file.stages.meadow.arena = name
    })
    const { testbed, ada, arena } = await play(content)
    const [column, row] = arena.horde.plan.cover[0]
    ada.player.teleport({ x: 2 * column + 2.4, y: 64, z: 2 * row + 1 })
    testbed.tick(2 * SECOND)
    const astray = new Set(arena.horde.enemies)
    expect(astray.size).toBe(8)
    testbed.tickUntil(() => {
      for (const enemy of astray) if (enemy.gapTo(ada.player) < 2) astray.delete(enemy)
      return astray.size === 0
    }, 30 * SECOND)
    expect([astray.size, arena.horde.enemies.every((enemy) => fits(arena.world, enemy.size, enemy))]).toEqual([0, true])
  })

  test('in a crowd land two hits a second at most, and one blow sweeps through them', async () => {
    const content = long({ creeps: [SLIMES], level: { danger: 3 } })
    const { testbed, ada, arena } = await play(content, {
      before: ['/effect give @s resistance infinite 3'],
      isMortal: true,
    })
    testbed.tick(15 * SECOND)
    ada.forget()
    ada.player.health = 20
    testbed.tick(5 * SECOND)
    expect(ada.harms.length).toBeGreaterThan(4)
    expect(ada.harms.length).toBeLessThanOrEqual(10)
    const { enemies } = arena.horde
    hit(ada, enemies.toSorted((a, b) => a.gapTo(ada.player) - b.gapTo(ada.player))[0])
    testbed.tick()
    expect(enemies.filter(({ vitals, profile }) => vitals.health < profile.maxHealth).length).toBeGreaterThan(1)
  })

  test('blow up, and meteors fall, where the difficulty says so. Stepping aside is enough', async () => {
    const content = long({ creeps: [{ ...SLIMES, pack: 1 }], level: { burst_chance: 1, meteors_every: '3s' } })
    const { testbed, ada, arena } = await play(content, { isMortal: true })
    testbed.tick(5)
    const [slime] = arena.horde.enemies
    slime.moveTo(ada.player)
    slay(slime, ada)
    const harmsAfter = (seconds) => (testbed.tick(seconds * SECOND), ada.harms.length)
    expect([harmsAfter(1), harmsAfter(1), harmsAfter(3), harmsAfter(1.5)]).toEqual([0, 1, 2, 2])
    ada.player.teleport(offset(START, 0, 0, 4))
    expect(harmsAfter(2)).toBe(2)
  })
})

test('a mini-boss is announced and has a bar, and its removal by any cause releases the creeps at once', async () => {
  const { testbed, ada, arena } = await play(
    long({ creeps: [{ ...SLIMES, every: '2s', pack: 1 }], specials: [MINI_BOSS, BOSS] }),
  )
  testbed.tick(8 * SECOND)
  expect(ada.chat).toContain('Old Tusker takes the field from the north. The creeps hang back.')
  expect([arena.horde.standing, barsShowing(ada)]).toEqual([2, 2])
  expect(sidebarFor(testbed.game, ada.player).rows.map(plainText).slice(2)).toEqual([
    'Beat Old Tusker',
    'Enemies: 2',
    'Beaten: 0',
  ])
  arena.machine.miniBosses[0].enemy.remove()
  testbed.tick()
  expect([arena.horde.enemies.map(({ name }) => name), barsShowing(ada)]).toEqual([['Slime', 'Slime'], 1])
})

describe('a boss fight', () => {
  const midway = long({ creeps: [SLIMES], specials: [MINI_BOSS, { ...BOSS, start: '3s' }] })

  test('routs the enemies, closes the arena, and has its own bar and music, all undone when the boss dies', async () => {
    const { testbed, ada, arena } = await play(midway)
    ada.player.teleport(offset(CENTRE, 0, 0, 18))
    const boss = awaitBoss(testbed, arena)
    const rings = () => ada.packets('initialize_world_border').map(({ newDiameter }) => newDiameter)
    expect([boss.position, ada.player.position, arena.world.mobs.size]).toEqual([CENTRE, START, 1])
    expect([arena.rewards.beaten, barsShowing(ada), rings()]).toEqual([0, 2, [2 * BOSS_RING]])
    expect(ada.packets('world_particles').map(({ particle }) => particle.type)).toContain('soul_fire_flame')
    testbed.tick(3 * SECOND)
    const titles = ada.packets('boss_bar').flatMap(({ title }) => (title ? wordsIn(title) : []))
    expect(titles.findLast((title) => title.startsWith('Meadow'))).toBe('Meadow (Easy) - 4:57 (stopped)')
    expect(titles).toContain('The Bramble Giant')

    slay(boss, ada)
    testbed.tick(5)
    expect([arena.machine.state, arena.horde.standing, barsShowing(ada)]).toEqual(['battle', 12, 1])
    expect(rings().at(-1)).toBeGreaterThan(1e7)
    await testbed.say(ada, '/cs leave')
    const [chirp, otherside] = ['music_disc.chirp', 'music_disc.otherside']
    expect([musicOf(ada), barsShowing(ada)]).toEqual([[chirp, 'stop', otherside, 'stop', chirp, 'stop'], 0])
  })

  test("goes on through the boss's own bombs. It uses more moves as it weakens, and stays in the ring", async () => {
    const { testbed, ada, arena } = await play(midway)
    const boss = awaitBoss(testbed, arena)
    const states = new Set()
    const movesIn = (seconds) => {
      const used = new Set()
      testbed.tickUntil(() => {
        used.add(boss.move?.name)
        states.add(arena.machine.state)
      }, seconds * SECOND)
      return [...used].filter(Boolean).sort()
    }
    expect(movesIn(12)).toEqual(['Stomp'])
    boss.health = 1
    expect(movesIn(20)).toEqual(['Pumpkin Toss', 'Stomp', 'Thorn Spray'])
    expect([[...states], boss.isAlive]).toEqual([['boss_fight'], true])
    for (let step = 0; step < 40; step++) boss.mover.stepBy(0, 0, 0.5)
    expect(ringOf(boss)).toBeLessThan(BOSS_RING)
    for (const stride of [0.1, 0.001, 0.00002]) for (let step = 0; step < 100; step++) boss.mover.stepBy(0, 0, stride)
    expect(ringOf(boss) + boss.size.width / 2).toBeLessThanOrEqual(BOSS_RING)
    expect(ada.packets('system_chat').map(({ content }) => wordsIn(content))).toContain('The Bramble Giant: Stomp!')
    slay(boss, ada)
    testbed.tick()
    expect(arena.machine.state).not.toBe('boss_fight')
  })
})

test('music plays again when it runs out, and stops at a death', async () => {
  const content = contentWith((file) => {
    briefly({ length: '5m' })(file)
    file.stages.meadow.music.lasts = '3s'
  })
  const { testbed, ada } = await play(content)
  testbed.tick(4 * SECOND)
  await testbed.say(ada, '/kill')
  expect([musicOf(ada), barsShowing(ada)]).toEqual([['music_disc.chirp', 'stop', 'music_disc.chirp', 'stop'], 0])
})

describe('the dead', () => {
  test('watch, and rejoin when a mini-boss or a boss falls, in time to share the win', async () => {
    const content = contentWith(briefly({ specials: [MINI_BOSS, BOSS], length: '8s' }))
    const { testbed, party, ada, arena } = await play(content, { names: ['Ada', 'Bob'] })
    const bob = party[1].player
    await testbed.say(ada, '/kill Bob')
    party[1].send('client_command', { actionId: 'perform_respawn' })
    testbed.tick(5 * SECOND)
    expect(bob.mode).toBe('spectator')
    slay(arena.machine.miniBosses[0].enemy, ada)
    testbed.tick()
    expect([bob.mode, bob.health, bob.position]).toEqual(['adventure', 20, START])
    awaitBoss(testbed, arena)
    await testbed.say(ada, '/kill Bob')
    await win(testbed, ada)
    expect([bob.isAlive, !bob.world.rules.isSaved, STAGE_RESULTS.of(bob)['meadow/easy'].wins]).toEqual([true, false, 1])
  })

  test('cannot be robbed of the win by a kick', async () => {
    const { testbed, party, ada, arena } = await play(contentWith(briefly({})), { names: ['Ada', 'Bob'] })
    awaitBoss(testbed, arena)
    for (const line of ['/kill Bob', '/cs party kick Bob']) await testbed.say(ada, line)
    await win(testbed, ada)
    expect(STAGE_RESULTS.of(party[1].player)['meadow/easy'].wins).toBe(1)
  })

  test('lose the stage once they are the whole party', async () => {
    const { testbed, ada, arena } = await play(long(), { names: ['Ada', 'Bob'] })
    const states = []
    for (const name of ['Bob', 'Ada']) {
      await testbed.say(ada, `/kill ${name}`)
      testbed.tick(SECOND)
      states.push(arena.machine.state)
    }
    testbed.tick(3 * SECOND)
    expect([states, testbed.game.worlds.size]).toEqual([['battle', 'lost'], 1])
    expect(ada.chat.at(-1)).toBe('You died in Meadow (Easy). You keep what you brought, and your results.')
  })
})

test('the clock waits for a party that is offline', async () => {
  const { testbed, ada, arena } = await play(long())
  testbed.tick(SECOND)
  const { clock } = arena.machine
  testbed.leave(ada)
  testbed.tick(MINUTE)
  const back = await testbed.join()
  expect([arena.machine.clock, back.player.world === arena.world, musicOf(back)]).toEqual([
    clock,
    true,
    ['music_disc.chirp'],
  ])
})
