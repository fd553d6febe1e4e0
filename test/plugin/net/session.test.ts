import fc from 'fast-check'
import nbt from 'prismarine-nbt'
import { SECOND } from '../../../src/core/time'
import { guardiansIn } from '../../../src/game/guardians/posts'
import { loadContent } from '../../../src/game/load-content'
import { registry } from '../../../src/minecraft/registry'
import { encode } from '../../../src/plugin/net/encode'
import { toWireSlot } from '../../../src/plugin/net/item-slots'
import { MoveWriter } from '../../../src/plugin/net/tracking/move-writer'
import { textNbt } from '../../../src/plugin/net/text-nbt'
import { wordsIn } from '../../support/fake-client'
import { configWith } from '../../support/folders'
import { hit, shipped, Testbed } from '../../support/testbed'

/** The testbed sends this packet in place of each chunk. */
const CHUNK = 'chunk_biomes'
const chunksSent = (client) => client.packets(CHUNK).map(({ biomes: [{ position }] }) => position)
const firstIndexOf = (client, name) => client.all.findIndex((packet) => packet.name === name)

describe('entering the world', () => {
  const AFTER_ANY_RESPAWN = [
    'position',
    'abilities',
    'update_health',
    'experience',
    'window_items',
    'held_item_slot',
    'entity_status',
    'update_time',
    'spawn_position',
  ]

  test('a login comes first, and the ground before the position', async () => {
    const ada = await new Testbed().join()
    const order = ['login', 'update_view_position', CHUNK, 'position', 'update_health'].map((name) =>
      firstIndexOf(ada, name),
    )
    expect(order).toEqual(order.toSorted((a, b) => a - b))
    expect(order[0]).toBe(0)
    expect(chunksSent(ada)[0]).toEqual({ x: 0, z: 0 })
    expect(ada.packets('game_state_change').map(({ reason }) => reason)).toContain('level_chunks_load_start')
  })

  test('a respawn sends again all that a client forgets', async () => {
    const testbed = new Testbed()
    const ada = await testbed.join()
    await testbed.say(ada, '/cs tp jungle')
    await testbed.say(ada, '/kill')
    expect(wordsIn(ada.packets('death_combat_event')[0].message)).toBe('Ada was killed')
    ada.forget()
    ada.send('client_command', { actionId: 'perform_respawn' })
    await testbed.settle()
    const after = ada.all.slice(firstIndexOf(ada, 'respawn')).map(({ name }) => name)
    expect(after).toEqual(expect.arrayContaining([...AFTER_ANY_RESPAWN, 'game_state_change', CHUNK]))
    expect(ada.packets('position')).toMatchObject([{ x: 0.5, y: 64, z: 0.5 }])
  })

  test('the login tells the true game mode', async () => {
    const testbed = new Testbed()
    const ada = await testbed.join()
    await testbed.say(ada, '/gamemode creative')
    testbed.leave(ada)
    const back = await testbed.join()
    expect(back.packets('login')[0].worldState.gamemode).toBe('creative')
    expect(back.packets('abilities')[0].flags).toBe(0b1101)
  })

  test('moves are ignored until a teleport is confirmed, and a look snaps nobody back', async () => {
    const testbed = new Testbed()
    const ada = await testbed.join()
    ada.send('position', { x: 5, y: 64, z: 5, onGround: true })
    ada.send('look', { yaw: 10, pitch: 0, onGround: true })
    testbed.tick()
    expect([ada.player.x, ada.packets('position').length]).toEqual([5, 1])
    ada.send('chat_command', { command: 'tp 10 64 10' })
    ada.send('position', { x: 6, y: 64, z: 6, onGround: true })
    testbed.tick()
    expect(ada.player.x).toBe(10.5)
  })
})

describe('chunks', () => {
  test("come nearest first, at the client's rate, out to its view distance", async () => {
    const testbed = new Testbed()
    const ada = await testbed.join()
    ada.settings = { viewDistance: 3 }
    ada.send('chunk_batch_received', { chunksPerTick: 2 })
    ada.forget()
    await testbed.say(ada, '/tp 1600 64 0')
    testbed.tick(2 * SECOND)
    const distances = chunksSent(ada).map(({ x, z }) => Math.hypot(x - 100, z))
    expect(distances).toEqual(distances.toSorted((a, b) => a - b))
    expect(distances).toHaveLength(77)
    expect(Math.max(...ada.packets('chunk_batch_finished').map(({ batchSize }) => batchSize))).toBe(2)
  })

  test('wait for a client that has stopped reading, which holds up nobody else', async () => {
    const testbed = new Testbed()
    const [slow, quick] = [await testbed.join('Slow'), await testbed.join('Quick')]
    Object.defineProperty(slow.output, 'writableLength', { value: 2 ** 20 })
    for (const client of [slow, quick]) client.forget()
    await testbed.say(quick, '/tp @a 600 64 0')
    for (let round = 0; round < 3; round++) await testbed.settle()
    const [few, all] = [slow, quick].map((client) => client.packets('chunk_biomes').length)
    expect([few <= 9, all > 100, slow.hasEnded]).toEqual([true, true, false])
  })

  test("level off on a long walk, and one player's leaving unloads nobody else's", async () => {
    const testbed = new Testbed()
    const [ada, bob] = [await testbed.join(), await testbed.join('Bob')]
    const { columns } = testbed.game.island
    const roundOne = columns.size
    await testbed.say(ada, '/gamemode creative')
    for (let x = 0; x < 1500; x += 15) {
      ada.send('position', { x, y: 64, z: 0, onGround: true })
      await testbed.settle()
    }
    expect(ada.player.x).toBe(1485)
    expect(columns.size).toBeLessThan(2.3 * roundOne)
    // A full view, and the chunks that linger behind it.
    expect(chunksSent(ada).length - ada.packets('unload_chunk').length).toBeLessThan(1.2 * roundOne)
    testbed.leave(ada)
    expect(columns.size).toBe(roundOne)
    testbed.leave(bob)
    expect(columns.size).toBe(0)
  })
})

describe('other players and creatures', () => {
  test('a player is listed before spawning, as a player, and is removed from both', async () => {
    const testbed = new Testbed()
    const ada = await testbed.join()
    ada.forget()
    const bob = await testbed.join('Bob')
    expect(firstIndexOf(ada, 'player_info')).toBeLessThan(firstIndexOf(ada, 'spawn_entity'))
    expect(ada.packets('player_info')[0].data).toMatchObject([{ uuid: bob.uuid, player: { name: 'Bob' }, listed: 1 }])
    expect(ada.packets('spawn_entity')).toMatchObject([
      { objectUUID: bob.uuid, type: registry.entitiesByName.player.id },
    ])
    testbed.leave(bob)
    testbed.tick()
    expect(ada.packets('player_remove')).toEqual([{ players: [bob.uuid] }])
    expect(ada.packets('entity_destroy')).toEqual([{ entityIds: [bob.entityId] }])
  })

  test('relative moves add up to where a creature is, for a late viewer too', async () => {
    const testbed = new Testbed()
    const ada = await testbed.join()
    const tuftle = testbed.summon('tuftle', 3, [10.3, 64, 10.3])
    testbed.tick(20 * SECOND)
    const bob = await testbed.join('Bob')
    testbed.tick(40 * SECOND)
    for (const client of [ada, bob]) {
      const about = client.all.filter(({ params }) => params.entityId === tuftle.id).map(({ params }) => params)
      const moves = about.filter(({ dX }) => dX !== undefined)
      expect(moves.length).toBeGreaterThan(20)
      expect(moves.reduce((x, { dX }) => x + dX / 4096, about[0].x)).toBeCloseTo(tuftle.x, 3)
    }
  })

  test('a creature is shown when it walks into range, moves on every third tick, and is hidden when it walks out', async () => {
    const testbed = new Testbed()
    const ada = await testbed.join()
    const creature = testbed.summon('mossling', 5, [84, 64, 0.5])
    const about = (...names) =>
      names
        .flatMap((name) => ada.packets(name))
        .filter((packet) => [packet.entityId, ...(packet.entityIds ?? [])].includes(creature.id))
    const walk = (blocks, ticks) => {
      for (let tick = 0; tick < ticks; tick++, testbed.tick()) creature.x += blocks / ticks
    }
    creature.think = () => undefined
    testbed.tick(20)
    expect(about('spawn_entity')).toEqual([])
    walk(-16, 40)
    expect(about('spawn_entity')).toHaveLength(1)
    ada.forget()
    walk(4, 30)
    expect(about('rel_entity_move', 'entity_move_look')).toHaveLength(10)
    walk(30, 40)
    expect(about('entity_destroy')).toHaveLength(1)
  })

  test('a move is written byte for byte as the protocol library would', () => {
    const [short, angle] = [fc.integer({ min: -32_767, max: 32_767 }), fc.integer({ min: -128, max: 127 })]
    const look = fc.option(fc.record({ yaw: angle, pitch: angle }), { nil: undefined })
    const still = fc.constant(0)
    const steps = fc.oneof(
      ...[short, still].map((way) => fc.record({ dX: way, dY: way, dZ: way, onGround: fc.boolean(), look })),
    )
    fc.assert(
      fc.property(fc.nat(), steps, (entityId, step) => {
        const { dX, dY, dZ, look, onGround } = step
        const name = !look ? 'rel_entity_move' : dX || dY || dZ ? 'entity_move_look' : 'entity_look'
        const move = encode(name, { entityId, ...step, ...look })
        const turn = encode('entity_head_rotation', { entityId, headYaw: look?.yaw ?? 0 })
        const writer = new MoveWriter()
        writer.move(entityId, dX, dY, dZ, look, onGround)
        writer.turnHead(entityId, look?.yaw ?? 0)
        return Buffer.concat([move, turn]).equals(writer.slice(0, writer.end))
      }),
      { seed: 1 },
    )
  })

  test("a hurt names its victim, its cause plus 1, and the registry's sound", async () => {
    const testbed = new Testbed()
    const ada = await testbed.join()
    const sheep = testbed.summon('baabble', 5, [2, 64, 0])
    sheep.think = () => {}
    testbed.tick()
    hit(ada, sheep)
    testbed.tick()
    expect(ada.packets('damage_event')).toMatchObject([
      { entityId: sheep.id, sourceTypeId: 32, sourceCauseId: ada.entityId + 1 },
    ])
    const soundId = registry.soundsByName['entity.sheep.hurt'].id - 1
    expect(ada.packets('sound_effect').filter(({ sound }) => sound.soundId === soundId)).toMatchObject([
      { x: 16, y: 512 },
    ])
  })

  test('every form of every line can be shown', async () => {
    const testbed = new Testbed()
    const ada = await testbed.join()
    const forms = [...shipped.lines.values()].flatMap(({ id, forms }) =>
      forms.map(({ level }) => testbed.summon(id, level, [30, 64, 0])),
    )
    testbed.tick(2 * SECOND)
    expect(forms.filter(({ id }) => ada.metadata(id, 'custom_name'))).toHaveLength(forms.length)
  })
})

test('a change of speed keeps the boost of a sprint', async () => {
  const testbed = new Testbed()
  const ada = await testbed.join()
  ada.send('entity_action', { actionId: 'start_sprinting' })
  await testbed.say(ada, '/effect give @s slowness')
  expect(ada.packets('entity_update_attributes').at(-1).properties).toContainEqual({
    key: 'generic.movement_speed',
    value: expect.closeTo(0.085, 5),
    modifiers: [{ uuid: 'minecraft:sprinting', amount: 0.3, operation: 2 }],
  })
})

test('every dig, place and use is acknowledged, and one that came to nothing is undone', async () => {
  const testbed = new Testbed()
  const ada = await testbed.join()
  const location = { x: 1, y: 63, z: 1 }
  ada.send('block_dig', { status: 2, location, sequence: 1 })
  ada.send('block_place', { hand: 0, location, direction: 1, sequence: 2 })
  ada.send('use_item', { hand: 0, sequence: 3 })
  testbed.tick()
  expect(ada.packets('acknowledge_player_digging').map(({ sequenceId }) => sequenceId)).toEqual([1, 2, 3])
  expect(ada.packets('block_change').map(({ location, type }) => [location.y, type])).toEqual([
    [63, 1],
    [63, 1],
    [64, 0],
  ])
})

describe('text', () => {
  test('is written as these bytes', () => {
    const packet = encode('system_chat', { content: textNbt({ text: 'é', color: 'red' }), isActionBar: false })
    const fields = ['08 0004 74657874 0002 c3a9', '08 0005 636f6c6f72 0003 726564', '01 0006 6974616c6963 00']
    expect(packet.toString('hex')).toBe(`27 00 6c 0a ${fields.join('')} 00 00`.replaceAll(' ', ''))
  })

  test('from players and content files stays text, with nothing that a client would choke on', async () => {
    const testbed = new Testbed(
      loadContent(configWith({ 'zones.json': ({ zones }) => (zones[0].name = '§cÎle \u{1F600}') })),
    )
    const ada = await testbed.join()
    ada.send('chat_message', { message: '§4&e{"text":"hi"}\n\u{1F600}\0' })
    expect((await testbed.say(ada, '/cs zone')).slice(0, 2)).toEqual(['<Ada> 4&e{"text":"hi"} 😀', 'cÎle 😀 (Lv 2-10)'])
  })

  test('has an emoji as Java writes it, and loses one that was cut in half', () => {
    const packet = encode('kick_disconnect', { reason: textNbt('😀😀'.slice(0, 3)) })
    expect(packet.toString('hex')).toContain('08 0004 74657874 0006 eda0bd edb880 01'.replaceAll(' ', ''))
  })

  test('is cut to what a string holds, between characters', async () => {
    const testbed = new Testbed()
    const ada = await testbed.join()
    testbed.game.tell(ada.player, '😀'.repeat(20_000))
    testbed.tick()
    expect(ada.chat.at(-1)).toBe('😀'.repeat(Math.floor(65_535 / 6)))
  })

  test('never has an empty list', () => {
    expect(nbt.simplify(textNbt(['', []]))).toEqual({ text: '', italic: 0 })
  })
})

test('our items carry their id and name, and no component that the library writes wrongly', () => {
  for (const item of [...shipped.items.ids()].filter((id) => !shipped.items.get(id).isVanilla)) {
    const { components, addedComponentCount } = toWireSlot({ item, count: 1 }, shipped.items)
    const byType = Object.fromEntries(components.map(({ type, data }) => [type, data]))
    expect(addedComponentCount).toBe(components.length)
    expect(nbt.simplify(byType.custom_data)).toEqual({ cobblesurvival: item })
    expect(wordsIn(byType.item_name)).toBe(shipped.items.get(item).name)
    expect(['food', 'potion_contents'].filter((type) => type in byType)).toEqual([])
  }
})

describe('a fault is logged and contained', () => {
  const breakDown = () => {
    throw new Error('broken')
  }

  test.each([
    ['a creature', (testbed) => (testbed.summon('mossling', 3, [9, 64, 0]).think = breakDown)],
    ['an outgoing packet', (_, ada) => ada.session.out.send('update_health', null)],
    ['an incoming packet', (_, ada) => ada.send('block_place', { direction: 1 })],
    [
      'a command',
      (testbed, ada) => {
        guardiansIn(testbed.game).reset = breakDown
        ada.send('chat_command', { command: 'cs guardian reset jungle' })
      },
    ],
  ])('in %s', async (_, sabotage) => {
    const testbed = new Testbed()
    const ada = await testbed.join()
    sabotage(testbed, ada)
    testbed.tick(SECOND)
    expect(testbed.faults.splice(0)).toHaveLength(1)
    expect(await testbed.say(ada, '/list')).toEqual(['Online: Ada'])
  })
})

test.each([
  ['position', { x: NaN, y: 64, z: 0, onGround: true }, 'not a number'],
  ['held_item_slot', { slotId: 40 }, 'hotbar'],
  ['chat_message', { message: 'a'.repeat(257) }, '256'],
])('a dishonest %s ends that connection, and is not saved', async (name, params, reason) => {
  const testbed = new Testbed()
  const ada = await testbed.join()
  ada.send(name, params)
  testbed.tick()
  expect(wordsIn(ada.packets('kick_disconnect')[0].reason)).toContain(reason)
  expect((await testbed.join()).player).toMatchObject({ x: 0.5, inventory: { heldSlot: 0 } })
})
