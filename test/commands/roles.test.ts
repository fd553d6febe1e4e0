import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { ACCESS } from '../../src/commands/access'
import { command } from '../../src/commands/command'
import { addCommands, commandsIn, complete, usageOf } from '../../src/commands/dispatcher'
import { ConfigFolder } from '../../src/content/config-folder'
import { rolesSchema } from '../../src/content/roles-schema'
import { ContentFile } from '../../src/core/content-file'
import { effectNames } from '../../src/engine/combat/effects'
import { FakeClient } from '../support/fake-client'
import { configWith, scratchFolder } from '../support/folders'
import { joinAs, ROLES, run, withRoles } from '../support/roles'
import { Testbed } from '../support/testbed'

const REFUSAL = 'You do not have permission to use this command'
const SAMPLES = { id: 'north', integer: '1', number: '1', position: '5 70 5', text: '10m', word: '10m' }

/** A line for this form, with `target` for each argument that takes a player. */
function lineFor({ path, args }, context, target) {
  const words = args.map(([, argument]) => {
    const suggested = [...(argument.suggest?.(context) ?? [])]
    const takesPlayer = ['players', 'entities'].includes(argument.syntax) || suggested.includes(context.sender.name)
    return takesPlayer ? target : (suggested[0] ?? SAMPLES[argument.syntax])
  })
  return [...path, ...words].join(' ')
}

/** Whether the tree that the client last got has a command that starts with these words. */
function treeHas(client, path) {
  const { nodes } = client.packets('declare_commands').at(-1)
  const child = (node, word) =>
    node?.children
      .map((at) => nodes[at])
      .find((each) => each.flags.command_node_type === 1 && each.extraNodeData.name === word)
  return path.reduce(child, nodes[0]) !== undefined
}

describe('every command', () => {
  test.each(ROLES)('runs for a %s, and is in their help, tree and completion, only if it is theirs', async (role) => {
    const testbed = new Testbed()
    const client = await joinAs(testbed, role, 'Ada')
    const context = client.session.commandContext
    const lowest = ({ who, path }) =>
      ['op', 'deop'].includes(path[0]) ? 3 : ['everyone', 'moderator', 'operator'].indexOf(who)
    const commands = commandsIn(testbed.game)
    const theirs = commands.filter((each) => lowest(each) <= ROLES.indexOf(role))
    const help = run(client, '/help')
    let reached
    testbed.game.events.before('command', ({ permission, cancel }) => {
      reached = permission
      cancel()
    })

    expect(commands.length).toBeGreaterThan(90)
    for (const form of commands) {
      const { path, permission } = form
      const line = lineFor(form, context, 'Ada')
      reached = undefined
      const replies = run(client, line)
      const isTheirs = theirs.includes(form)
      const hasKin = theirs.some((other) => path.every((word, index) => other.path[index] === word))
      expect({
        line,
        runs: reached === permission,
        inHelp: help.includes(`${usageOf(form)} ${form.help}`),
        inTree: treeHas(client, path),
        completes: complete(context, `/${path.join(' ')}`).includes(path.at(-1)),
      }).toEqual({ line, runs: isTheirs, inHelp: isTheirs, inTree: hasKin, completes: hasKin })
      if (!hasKin) expect([line, replies]).toEqual([line, [REFUSAL]])
    }
  })

  test.each([
    ['online', 'Boss'],
    ['online', '@a'],
    ['online', '@e'],
    ['offline', 'bOSS'],
  ])('leaves a higher role alone, %s and as %s, even where the file gives it to all', async (presence, target) => {
    const changesTo = async (role) => {
      const testbed = new Testbed(withRoles({ permissions: { '*': 'member' } }))
      const { game, server } = testbed
      const actor = await joinAs(testbed, 'member', 'Ada')
      const { uuid } = await joinAs(testbed, role, 'Boss', { address: '10.0.0.2' })
      const changed = new Set()
      for (const form of commandsIn(game).filter(
        ({ who, path }) => who !== 'everyone' && path.join(' ') !== 'whitelist add',
      )) {
        const line = lineFor(form, actor.session.commandContext, target)
        if (!line.includes(target)) continue
        // Each meets both players afresh, with something to lose.
        if (!game.players.has(actor.uuid)) actor.session = server.connect(actor)
        const boss =
          game.players.get(uuid) ??
          server.connect(Object.assign(new FakeClient('Boss', 99), { address: '10.0.0.2' })).player
        for (const player of [actor.player, boss]) player.revive()
        Object.assign(boss, { gameMode: 'adventure', x: 9 })
        boss.inventory.slots[0] = { item: [...game.content.items.ids()][0], count: 1 }
        boss.effects.set([...effectNames(game)][0], { amplifier: 0, until: game.now + 1 })
        server.access.whitelist.add({ name: 'Boss' })
        if (presence === 'offline') server.kick(boss)
        const state = () => {
          server.save()
          return [game.players.has(uuid), testbed.store.loadPlayerData(uuid), JSON.stringify(ACCESS.of(game))]
        }
        const before = state()
        run(actor, line)
        if (!isDeepStrictEqual(state(), before)) changed.add(form.permission)
      }
      return [...changed]
    }
    expect(await changesTo('moderator')).toEqual([])
    const atLeast = {
      Boss: ['kick', 'ban', 'ban-ip', 'mute', 'tp', 'clear', 'gamemode', 'kill', 'effect.clear'],
      '@a': ['kick', 'tp', 'clear', 'kill'],
      '@e': ['kill'],
      bOSS: ['tempban', 'ban-ip', 'tp', 'clear', 'give', 'whitelist.remove'],
    }
    expect(await changesTo('member')).toEqual(expect.arrayContaining(atLeast[target]))
  })
})

test('a moderator keeps order, but cannot stop the server or make anything', async () => {
  const testbed = new Testbed()
  const mo = await joinAs(testbed, 'moderator', 'Mo')
  await joinAs(testbed, 'member', 'Bob')
  const lines = [
    '/stop',
    '/op Mo',
    '/cs role Mo admin',
    '/cs reload',
    '/give Mo orb',
    '/gamemode creative',
    '/tick freeze',
  ]
  for (const line of lines) expect(run(mo, line)).toEqual([REFUSAL])
  expect(run(mo, '/cs raid 0 2')[0]).toContain('locked')
  expect(run(mo, '/kick Bob')).toEqual(['Kicked Bob: Kicked by an operator'])
  expect(testbed.log).not.toContain('(stop requested)')
})

test('a selector leaves out a higher role and says so, and going to one is allowed', async () => {
  const testbed = new Testbed()
  const [mo, boss] = [await joinAs(testbed, 'moderator', 'Mo'), await joinAs(testbed, 'admin', 'Boss')]
  await joinAs(testbed, 'member', 'Bob')
  expect(run(mo, '/tp @a 5 70 5')).toEqual(['Left out for their higher role: Boss', 'Teleported 2 players to 5 70 5'])
  expect(run(mo, '/kick Boss')).toEqual(['You cannot do that to Boss, who has a higher role'])
  run(mo, '/tp Boss')
  expect(mo.player.position).toEqual(boss.player.position)
})

test("an admin cannot end an operator's run", async () => {
  const testbed = new Testbed()
  const [admin, boss] = [await joinAs(testbed, 'admin', 'Ada'), await joinAs(testbed, 'operator', 'Boss')]
  run(boss, '/cs raid tutorial')
  expect(run(admin, '/cs runs end 1')).toEqual(['You cannot do that to Boss, who has a higher role'])
  expect(run(boss, '/cs runs end 1')).toEqual(['Ended run 1'])
})

test('nobody gives a higher role than their own, whatever the file allows', async () => {
  const testbed = new Testbed(withRoles({ permissions: { '*': 'moderator' } }))
  const [mo, admin] = [await joinAs(testbed, 'moderator', 'Mo'), await joinAs(testbed, 'admin', 'Ada')]
  for (const name of ['Mo', 'Pal']) {
    expect(run(mo, `/cs role ${name} admin`)).toEqual(['You cannot give a higher role than your own'])
    expect(run(admin, `/cs role ${name} operator`)[0]).toMatch(/^Unknown role "operator"/)
    expect(run(admin, `/op ${name}`)).toEqual([REFUSAL])
  }
  expect(run(mo, '/cs role Pal moderator')).toEqual(['Pal now has the role moderator'])
  expect(run(mo, '/cs roles')).toEqual([
    'operator: nobody',
    'admin: Ada',
    'moderator: Mo, Pal',
    'member: everyone else',
  ])
})

test('a role takes effect at once, survives a crash, and follows its account to a new name', async () => {
  const testbed = new Testbed()
  const uuid = '00000000-0000-4000-8000-000000000001'
  const [ada, bob] = [await testbed.join(), await joinAs(testbed, 'member', 'Bob', { uuid })]
  await testbed.say(ada, '/cs role bob moderator')
  expect([treeHas(bob, ['kick']), treeHas(bob, ['stop'])]).toEqual([true, false])
  testbed.restart({ how: 'crash' })
  const { access } = testbed.server
  expect(access.roleOf({ name: 'Bob', uuid: uuid.replace(/1$/, '2') })).toBe('member')
  testbed.server.refusalOf({ name: 'Rob', uuid })
  expect(access.roleOf({ name: 'Rob' })).toBe('moderator')
  testbed.server.runConsoleLine('cs role Rob member')
  expect(access.roleOf({ name: 'Rob', uuid })).toBe('member')
})

test('the staff pass the whitelist, so a lower role cannot shut them out with it', async () => {
  const { server } = new Testbed()
  for (const line of ['cs role Mo moderator', 'whitelist on']) server.runConsoleLine(line)
  expect(['Mo', 'Bob'].map((name) => server.refusalOf({ name, uuid: name }))).toEqual([
    undefined,
    "You are not on this server's whitelist",
  ])
})

describe('roles.json', () => {
  test('a misnamed one is not taken for rules.json', () => {
    const { problems } = new ConfigFolder(configWith({ 'role.json': '{}' }))
    expect(problems).toEqual([expect.stringContaining('Name it roles.json')])
  })

  test('a reload moves permissions, adds a role, and warns of what it cannot match', async () => {
    const testbed = new Testbed()
    const [ada, bob] = [await testbed.join(), await joinAs(testbed, 'builder', 'Bob')]
    testbed.server.access.roles.add({ name: 'Old', role: 'helper' })
    expect(run(bob, '/gamemode creative')).toEqual([REFUSAL])
    testbed.config = scratchFolder()
    const permissions = {
      gamemode: 'Builder',
      'time.*': 'builder',
      'time.set': 'admin',
      Stop: 'operator',
      kik: 'admin',
    }
    writeFileSync(
      join(testbed.config, 'roles.json'),
      JSON.stringify({ roles: ['member', 'builder', 'moderator', 'admin'], permissions }),
    )
    await testbed.say(ada, '/cs reload')
    await testbed.settle()
    expect(ada.chat.slice(-3)).toEqual([
      'Warning: roles.json: unknown permission "kik" (did you mean "kick"?), which does nothing',
      'Warning: roles.json has no "helper", so Old counts as "member" until it does',
      'Reloaded',
    ])
    expect(run(bob, '/cs permissions')).toEqual([REFUSAL])
    expect(run(ada, '/cs permissions')).toEqual(
      expect.arrayContaining([
        'builder: gamemode, time.add, time.query.daytime, time.query.gametime',
        'operator: deop, op, stop',
      ]),
    )
    expect([treeHas(bob, ['time', 'add']), treeHas(bob, ['time', 'set'])]).toEqual([true, false])
    expect(run(bob, '/gamemode creative')).toEqual(['Set the game mode of Bob to creative'])
  })

  test.each([
    [
      '"permissions": { "kick": "moderater" }',
      '',
      /^roles\.json:1:\d+ permissions\.kick: unknown role "moderater" \(did you mean "moderator"\?\)$/,
    ],
    ['"permissions": { "op": "admin" }', '', /permissions\.op: only an operator can use \/op$/],
    ['"permissions": { "/cs zone": "admin" }', '', /expected a permission, such as/],
    ['', '"admin", "moderator", "member"', /roles\[0]: the lowest role comes first/],
    ['', '"moderator", "admin"', /everyone starts in the first role/],
    ['', '"member", "admin"', /needs "moderator" and "admin"/],
    ['', '"member", "moderator", "admin", "Member"', /roles\[3]: "member" is listed twice/],
  ])('%s%s is refused, with its place', (rest, roles, problem) => {
    const file = new ContentFile('roles.json', `{ "roles": [${roles || '"member", "moderator", "admin"'}], ${rest} }`)
    file.parse(rolesSchema({ role: new Set(ROLES.slice(0, -1)) }))
    expect(file.problems).toEqual([expect.stringMatching(problem)])
  })
})

test('two forms cannot share a permission unless they are for the same people', () => {
  const forms = ['everyone', 'moderator'].map((who) => command('home', { who, help: '', run() {} }))
  expect(() => addCommands(new Testbed().game, forms)).toThrow('The permission home is for both everyone and moderator')
})

test('an unknown command suggests only what is really close, and that the player may use', async () => {
  const testbed = new Testbed()
  const [ada, bob] = [await testbed.join(), await joinAs(testbed, 'member', 'Bob')]
  const guess = (client, word) => /did you mean "(.*)"/.exec(run(client, `/${word}`)[0])?.[1]
  const slips = {
    kik: 'kick',
    mgs: 'msg',
    telll: 'tell',
    whitleist: 'whitelist',
    gamemdoe: 'gamemode',
    team: '/cs team',
  }
  expect(Object.keys(slips).map((word) => guess(ada, word))).toEqual(Object.values(slips))
  const foreign = ['home', 'tpa', 'pay', 'fly', 'kit', 'gm', 'sell', 'heal', 'bal', 'warp', 'top', 'day']
  expect(foreign.filter((word) => guess(ada, word))).toEqual([])
  expect([guess(bob, 'kik'), guess(bob, 'reload')]).toEqual([undefined, undefined])
})
