import { usageOf } from '../../src/commands/dispatcher'
import { MINUTE, SECOND } from '../../src/core/time'
import { teamOf } from '../../src/game/creatures/trainer'
import { COMMANDS } from '../support/commands'
import { wordsIn } from '../support/fake-client'
import { snapshotOf } from '../support/saved-data'
import { carried, hit, Testbed } from '../support/testbed'

async function operator() {
  const testbed = new Testbed()
  const ada = await testbed.join()
  return { testbed, ada, say: (line) => testbed.say(ada, line) }
}

describe('permission', () => {
  test('only these commands are open to everyone', () => {
    expect(COMMANDS.filter(({ who }) => who === 'everyone').map(({ path }) => path.join(' '))).toEqual([
      'list',
      'help',
      'cobblesurvival',
      'cobblesurvival help',
      ...['msg', 'r', 'me', 'ignore', 'unignore'],
      ...['stats', 'weather', 'team', 'box', 'lead', 'record', 'events', 'nickname', 'ride'].map(
        (word) => `cobblesurvival ${word}`,
      ),
      ...['', ' new', ' grow', ' abandon'].map((word) => `cobblesurvival claim${word}`),
      ...['trust', 'untrust', 'leave'].map((word) => `cobblesurvival ${word}`),
      ...['cobblesurvival party', 'cobblesurvival party chat', 'teammsg'],
      ...[' invite', ' accept', ' decline', ' leave', ' kick'].map((word) => `cobblesurvival party${word}`),
      ...['stage', 'stage', 'raid', 'raid', 'raid tutorial', 'waystones'].map((words) => `cobblesurvival ${words}`),
      ...['', ' accept', ' decline'].map((word) => `cobblesurvival trade${word}`),
      ...['', ' accept', ' decline', ' forfeit', ' watch', ' ladder'].map((word) => `cobblesurvival duel${word}`),
      ...['server', 'server', 'party server'].map((words) => `cobblesurvival ${words}`),
      ...['cobblesurvival mail', 'cobblesurvival map'],
      ...['', ' fight', ' legendary', ' rematch'].map((word) => `cobblesurvival ending${word}`),
      ...['cobblesurvival guide', 'cobblesurvival quests'],
    ])
  })

  test('every other one is refused to a player, and hidden from their help, tree and completion', async () => {
    const testbed = new Testbed()
    const bob = await testbed.join('Bob', { isOperator: false })
    const help = (await testbed.say(bob, '/help')).join('\n')
    for (const command of COMMANDS.filter(({ who }) => who !== 'everyone')) {
      expect(await testbed.say(bob, `/${command.path.join(' ')} Bob`)).toEqual([
        'You do not have permission to use this command',
      ])
      expect(help).not.toContain(usageOf(command))
    }
    const { nodes } = bob.packets('declare_commands').at(-1)
    expect(
      nodes[0].children
        .map((index) => nodes[index].extraNodeData.name)
        .sort()
        .join(' '),
    ).toBe('cobblesurvival cs help ignore list me msg r reply teammsg tell tm unignore w')
    bob.send('tab_complete', { transactionId: 1, text: '/cs tp ' })
    testbed.tick()
    expect(bob.packets('tab_complete')[0].matches).toEqual([])
  })

  test('/op and /deop take effect at once', async () => {
    const { testbed, say } = await operator()
    const bob = await testbed.join('Bob', { isOperator: false })
    await say('/op bob')
    expect((await testbed.say(bob, '/cs zone'))[0]).toBe('Button Isle (Lv 2-10)')
    await say('/deop Bob')
    expect(bob.packets('entity_status').map(({ entityStatus }) => entityStatus)).toEqual([24, 28, 24])
    expect(bob.packets('declare_commands')).toHaveLength(3)
  })

  test('bans, the whitelist, operators, gamerules and the hour survive a restart', async () => {
    const { testbed, ada, say } = await operator()
    const bob = await testbed.join('Bob', { isOperator: false })
    for (const line of [
      '/ban Bob too loud',
      '/whitelist on',
      '/whitelist add Cy',
      '/time set 14000',
      '/gamerule naturalRegeneration false',
    ])
      await say(line)
    expect(wordsIn(bob.packets('kick_disconnect')[0].reason)).toBe('You are banned from this server: too loud')
    testbed.restart()
    const refusal = (name, uuid = name) => testbed.server.refusalOf({ name, uuid })
    expect(refusal('Renamed', bob.uuid)).toContain('banned')
    expect(refusal('Dee')).toContain('whitelist')
    expect([refusal('cy'), refusal('Ada', ada.uuid)]).toEqual([undefined, undefined])
    expect(testbed.game).toMatchObject({ hour: 14000, gamerules: { naturalRegeneration: false } })
    testbed.server.runConsoleLine('pardon Renamed')
    expect(refusal('Renamed', bob.uuid)).toContain('whitelist')
  })

  test.each([
    ['unchecked', '3'],
    ['now checked', '4'],
  ])('a list knows someone whose account was unchecked by their name in any case, if it is %s', async (_, version) => {
    const { testbed, say } = await operator()
    const uuid = (version, last) => `00000000-0000-${version}000-8000-00000000000${last}`
    for (const name of ['Bob', 'Cy']) await testbed.join(name, { isOperator: false, uuid: uuid(3, name.length) })
    for (const line of ['/ban Bob', '/op Cy', '/whitelist add Dee', '/whitelist on', '/kick Cy']) await say(line)
    testbed.server.refusalOf({ name: 'Dee', uuid: uuid(3, 4) })
    const other = (name) => ({ name, uuid: uuid(version, 5 + 'bCd'.indexOf(name[0])) })
    expect(['bob', 'CY', 'dee'].map((name) => testbed.server.refusalOf(other(name)))).toEqual([
      'You are banned from this server',
      undefined,
      undefined,
    ])
    expect(testbed.server.access.isOperator(other('CY'))).toBe(true)
  })

  test("the log has who gave each of an operator's commands and which changed a list, and none of a player's", async () => {
    const { testbed, say } = await operator()
    const bob = await testbed.join('Bob', { isOperator: false })
    testbed.log.length = 0
    await testbed.say(bob, '/list')
    for (const line of ['/op Pal', '/pardon Pal']) await say(line)
    expect(testbed.log).toEqual(['Ada ran /op Pal', '[Ada: Made Pal a server operator]', 'Ada ran /pardon Pal'])
  })

  test('a name in use, a bad name and a full server are refused', async () => {
    const { testbed } = await operator()
    const refusal = (name) => testbed.server.refusalOf({ name, uuid: name })
    expect(refusal('ADA')).toContain('already playing')
    expect(refusal('§cEve')).toContain('letters')
    await testbed.join('Bob')
    await testbed.join('Cy')
    expect(refusal('Dee')).toBe('The server is full')
  })
})

test.each([
  ['/cs tp jungel', 'Unknown zone "jungel" (did you mean "jungle"?)'],
  ['/cs zoen', 'Unknown command "zoen" (did you mean "zone"?)'],
  ['/setblock 0 64 0 stone', 'Unknown command "setblock"'],
  ['/cs give Ada', 'Usage: /cs give <players> <item> [count]'],
  ['/cs give Nobody stone', 'Unknown player "Nobody"'],
  ['/cs give Ada constructor', 'Unknown item "constructor"'],
  ['/cs creature Ada mossling 101', '"101" is not a whole number from 1 to 100'],
  ['/cs playtime add soon', '"soon" is not a duration, such as 10m or 4h59m'],
  ['/cs xp Ada 5', 'Ada has no lead creature'],
  ['/tp NaN 0 0', '"NaN" is not a number'],
  ['/tp 0 64 9999999', "9999999 is past the world's edge, at 250000"],
  ['/tick step', 'Unable to step the game: it must be frozen first'],
])('%s is answered with its cause', async (line, answer) => {
  expect(await (await operator()).say(line)).toEqual([answer])
})

test('ids ignore letter case and the minecraft: prefix', async () => {
  const { ada, say } = await operator()
  await say('/CS give ada minecraft:Iron_Sword')
  expect(carried(ada)).toEqual({ iron_sword: 1 })
})

test('completion replaces the word being typed', async () => {
  const { testbed, ada } = await operator()
  ada.send('tab_complete', { transactionId: 7, text: '/cs give Ada mire' })
  testbed.tick()
  expect(ada.packets('tab_complete')).toMatchObject([
    { transactionId: 7, start: 13, length: 4, matches: [{ match: 'mire_waders' }] },
  ])
})

test('/tp takes whole, exact and relative coordinates, and players', async () => {
  const { testbed, ada, say } = await operator()
  const bob = await testbed.join('Bob')
  await say('/tp -10 70 4.25')
  await say('/teleport Bob ~1 ~ ~-1 90 10')
  expect(bob.packets('position').at(-1)).toMatchObject({ x: -8.5, y: 70, z: 3.25, yaw: 90, pitch: 10 })
  await say('/tp Bob')
  expect(ada.player.position).toEqual(bob.player.position)
})

test('/cs zone gives the zone, biome, rule, hazard and pressure', async () => {
  const { say } = await operator()
  await say('/cs creature @s mossling 45')
  await say('/cs tp mangrove_mire')
  expect(await say('/cs zone')).toEqual([
    'Mangrove Mire (Lv 26-36)',
    'Biome: mangrove_swamp. Tagged by its biome.',
    'Hazard: poison. To be safe, wear Mire Waders.',
    'Level pressure: Mossolith Lv 45 gains 60% XP here.',
  ])
})

test('/cs leave gets anyone out of a pit, and neither it nor a raid out of a fight', async () => {
  const { testbed, ada, say } = await operator()
  await say('/cs tp jungle')
  const foe = testbed.summon('mossling', 2, [ada.player.x + 2, 64, 0])
  hit(ada, foe)
  for (const line of ['/cs leave', '/cs raid 0 1']) expect(await say(line)).toEqual(['You are in a fight'])
  foe.remove()
  testbed.tick(10 * SECOND)
  await say('/cs leave')
  expect(ada.player.x).toBe(0.5)
})

test('the console runs commands, but none that need a body', async () => {
  const { testbed, ada } = await operator()
  for (const line of ['cs give Ada orb 2', '/cs zone', 'stop']) testbed.server.runConsoleLine(line)
  expect(carried(ada)).toEqual({ orb: 2 })
  expect(testbed.log.slice(-4)).toEqual([
    'Only a player can do that, not the console',
    'The console ran /stop',
    'Stopping the server',
    '(stop requested)',
  ])
})

test('a given creature leads, and a seventh pushes the last into the box', async () => {
  const { ada, say } = await operator()
  for (let level = 1; level <= 7; level++) await say(`/cs creature @s mossling ${level}`)
  expect(teamOf(ada.player).map(({ level }) => level)).toEqual([7, 6, 5, 4, 3, 2])
  expect(await say('/cs box')).toEqual([expect.stringMatching(/^Mossling Lv 1:/)])
})

describe('/tick', () => {
  test('a freeze stops the clocks, but not movement, and a step runs exactly its ticks', async () => {
    const { testbed, ada, say } = await operator()
    await say('/tick freeze')
    const before = snapshotOf(testbed, ada).world
    ada.send('position', { x: 3, y: 64, z: 3, onGround: true })
    testbed.tick(SECOND)
    expect(snapshotOf(testbed, ada).world).toEqual(before)
    expect(ada.player.x).toBe(3)
    ada.send('chat_command', { command: 'tick step 5' })
    testbed.tick(SECOND)
    expect(testbed.game.now).toBe(before.age + 5)
  })

  test('a sprint really runs its ticks, and returns to the freeze', async () => {
    const { testbed, ada, say } = await operator()
    for (const line of ['/tick freeze', '/cs tp frostpeak']) await say(line)
    const before = testbed.game.now
    ada.send('chat_command', { command: 'tick sprint 80s' })
    testbed.tickUntil(() => ada.chat.at(-1).startsWith('Sprint completed'), MINUTE)
    testbed.tick(SECOND)
    expect(testbed.game.now).toBe(before + 80 * SECOND)
    expect(ada.harms).toContain('freeze')
  })
})
