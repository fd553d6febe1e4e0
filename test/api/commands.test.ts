import { complete } from '../../src/commands/dispatcher'
import { plug } from '../support/plugins'
import { Testbed } from '../support/testbed'

async function setUp() {
  const testbed = new Testbed()
  const [ada, guest] = [await testbed.join(), await testbed.join('Guest', { isOperator: false })]
  return { testbed, ada, guest, api: await plug(testbed) }
}

test('arguments are parsed, refused with a reason, and completed', async () => {
  const { testbed, guest, api } = await setUp()
  const calls = []
  api.commands.add({
    name: 'shop sell',
    args: {
      to: 'player',
      item: 'item',
      price: { type: 'number', min: 0.5 },
      speed: { type: 'word', choices: ['fast', 'slow'] },
      note: { type: 'text', optional: true, suggest: (player) => [`from_${player.name}`] },
    },
    run: ({ args }) => calls.push({ ...args, to: args.to.name }),
  })
  await testbed.say(guest, '/shop sell ada stick 1.5 FAST two words')
  await testbed.say(guest, '/shop sell @s stick 2 slow')
  expect(await testbed.say(guest, '/shop sell Ada stick 0 fast')).toEqual([expect.stringContaining('from 0.5')])
  expect(await testbed.say(guest, '/shop sell Ada stick 1 warp')).toEqual(['"warp" is not fast or slow'])
  expect(calls).toEqual([
    { to: 'Ada', item: 'stick', price: 1.5, speed: 'fast', note: 'two words' },
    { to: 'Guest', item: 'stick', price: 2, speed: 'slow', note: undefined },
  ])
  const offered = (line) => complete(guest.session.commandContext, line)
  expect(['/sho', '/shop sell Ada stick 1 ', '/shop sell Ada stick 1 fast '].map(offered)).toEqual([
    ['shop'],
    ['fast', 'slow'],
    ['from_Guest'],
  ])
  expect(JSON.stringify(guest.packets('declare_commands').at(-1))).toContain('"shop"')
})

test('a permission keeps guests out, and the console runs only what asks for it', async () => {
  const { testbed, ada, guest, api } = await setUp()
  const run = ({ player, reply }) => reply(`Hello, ${player?.name}`)
  api.commands.add({ name: 'staff', permission: 'tester.staff', run })
  api.commands.add({ name: 'anywhere', console: true, run })
  expect([...(await testbed.say(ada, '/staff')), ...(await testbed.say(guest, '/staff'))]).toEqual([
    'Hello, Ada',
    'You do not have permission to use this command',
  ])
  expect(api.players.online().map((player) => player.can('tester.staff'))).toEqual([true, false])
  testbed.server.runConsoleLine('staff')
  expect(testbed.log.at(-1)).toContain('Only a player can do that')
  testbed.server.runConsoleLine('anywhere')
  expect(testbed.log.at(-1)).toBe('Hello, undefined')

  api.events.before('command', ({ permission, cancel }) => permission === 'cs.leave' && cancel('Stay a while'))
  expect(await testbed.say(guest, '/CobbleSurvival LEAVE')).toEqual(['Stay a while'])
})

test('a name that is taken, or a declaration that cannot work, is refused', async () => {
  const testbed = new Testbed()
  const [api, other] = [await plug(testbed), await plug(testbed, undefined, 'other')]
  const run = () => {}
  api.commands.add({ name: 'shop buy', run })
  api.commands.add({ name: 'shop sell', run })
  for (const [plugin, declaration, problem] of [
    [api, { name: 'tp' }, 'there is already a command /tp'],
    [api, { name: 'cs mine' }, 'there is already a command /cs'],
    [api, { name: 'shop buy' }, 'there is already a command /shop buy'],
    [other, { name: 'shop open' }, 'there is already a command /shop'],
    [api, { name: '/slash' }, 'with no slash'],
    [api, { name: 'a', permision: 'x' }, 'permision'],
    [api, { name: 'a', run: undefined }, 'commands.add: run: expected a function'],
    [api, { name: 'a', args: { n: 'int' } }, 'args.n.type'],
    [api, { name: 'a', args: { all: 'text', n: 'integer' } }, 'args.n: nothing can follow a text'],
  ]) {
    expect(() => plugin.commands.add({ run, ...declaration })).toThrow(problem)
  }
})

test("a plugin's staff command cannot name a higher role either", async () => {
  const { testbed, guest, api } = await setUp()
  testbed.server.access.roles.add({ name: 'Guest', role: 'admin' })
  const declaration = { args: { victim: 'player' }, run: ({ args, reply }) => reply(args.victim.name) }
  api.commands.add({ ...declaration, name: 'smite', permission: 'smite' })
  api.commands.add({ ...declaration, name: 'hug' })
  expect(await testbed.say(guest, '/smite Ada')).toEqual(['You cannot do that to Ada, who has a higher role'])
  expect(await testbed.say(guest, '/smite @s')).toEqual(['Guest'])
  expect(await testbed.say(guest, '/hug Ada')).toEqual(['Ada'])
})

test('a filter of talk is not passed by /me or /msg', async () => {
  const { testbed, ada, guest, api } = await setUp()
  api.events.before('talk', (event) => (event.message = `${event.message.replace('darn', '****')} (${event.channel})`))
  ada.forget()
  guest.send('chat_message', { message: 'darn' })
  for (const line of ['/me darn', '/msg Ada darn']) await testbed.say(guest, line)
  expect(ada.chat).toEqual(['<Guest> **** (public)', '* Guest **** (public)', 'Guest whispers to you: **** (private)'])
})
