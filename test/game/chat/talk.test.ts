import { holdWallClock, joinAs, run } from '../../support/roles'
import { Testbed } from '../../support/testbed'

afterEach(() => jest.restoreAllMocks())

const WAYS = ['', '/me ', '/msg Cy ', '/tell Cy ', '/w Cy ', '/r ', '/teammsg ', '/tm ', '/cs party chat ', '/say ']

/** Bob and Cy are in a party, and Cy has written to Bob. */
async function company(bobsRole = 'member') {
  const testbed = new Testbed()
  const [ada, bob, cy] = [
    await testbed.join(),
    await joinAs(testbed, bobsRole, 'Bob'),
    await joinAs(testbed, 'member', 'Cy'),
  ]
  run(bob, '/cs party invite Cy')
  run(cy, '/cs party accept')
  run(cy, '/msg Bob hello')
  testbed.tick()
  /** Returns what each of the three read. */
  const type = (client, line) => {
    for (const each of [ada, bob, cy]) each.forget()
    if (line.startsWith('/')) client.send('chat_command', { command: line.slice(1) })
    else client.send('chat_message', { message: line })
    testbed.tick()
    return [ada, bob, cy].map((each) => each.chat.join('\n'))
  }
  return { testbed, ada, bob, cy, type }
}

test('each way of talking reaches those it is for, and only public ones reach the log', async () => {
  const { testbed, ada, bob, cy, type } = await company('moderator')
  const heard = []
  testbed.game.events.before('chat', ({ message }) => heard.push(message))
  testbed.log.length = 0
  expect(type(bob, '/w cy psst')).toEqual(['', 'You whisper to Cy: psst', 'Bob whispers to you: psst'])
  expect(type(cy, '/r what')).toEqual(['', 'Cy whispers to you: what', 'You whisper to Bob: what'])
  expect(type(bob, '/tm go left')).toEqual(['', '[Party] <Bob> go left', '[Party] <Bob> go left'])
  expect(type(ada, '/tm anyone')).toEqual(['Nobody else in your party is online', '', ''])
  expect([testbed.log, heard]).toEqual([[], []])
  expect(type(cy, '/me waves')).toEqual(Array(3).fill('* Cy waves'))
  expect(type(bob, '/say be kind')).toEqual(Array(3).fill('[Bob] be kind'))
  expect(testbed.log).toEqual(['* Cy waves', 'Bob ran /say be kind', '[Bob] be kind'])
})

test('/r never goes to the wrong player', async () => {
  const { testbed, ada, bob, cy, type } = await company()
  const nobody = 'There is nobody to answer. Use /msg NAME MESSAGE'
  expect(type(ada, '/r hi')).toEqual([nobody, '', ''])
  testbed.server.runConsoleLine('msg Bob your password?')
  testbed.tick()
  expect(bob.chat.at(-1)).toBe('Server whispers to you: your password?')
  expect(type(bob, '/r secret')).toEqual(['', nobody, ''])
  testbed.leave(bob)
  expect(run(cy, '/r still there?')).toEqual(['Bob is offline'])
})

test('what a player types stays text', async () => {
  const { bob, cy, type } = await company('moderator')
  const words = '{"text":"x","clickEvent":{}} @a %s §kz'
  for (const way of WAYS) {
    expect(type(bob, way + words)[2]).toContain(words.replace('§', ''))
    expect(JSON.stringify(cy.packets('system_chat'))).not.toContain('run_command')
  }
})

test('all ways share one rate limit', async () => {
  const { bob, type } = await company('moderator')
  const flood = () => WAYS.map((way) => type(bob, `${way}spam`))
  const delivered = [...flood(), ...flood(), ...flood()].filter(([, , read]) => read !== '')
  // The login took one of the 20, and a second's worth came back meanwhile.
  expect(delivered.length).toBeGreaterThanOrEqual(19)
  expect(delivered.length).toBeLessThanOrEqual(21)
  for (const way of WAYS) {
    while (bob.session.takeChatToken());
    expect(type(bob, `${way}more`)).toEqual(['', 'You are chatting too fast. Nobody saw: more', ''])
  }
})

test('a mute stops every way, through a crash, until it runs out by the wall clock', async () => {
  const wait = holdWallClock()
  const { testbed, ada, bob, type } = await company('moderator')
  expect(type(ada, '/mute bob 10m caps lock')).toEqual([
    'Muted Bob for 10m: caps lock',
    'You are muted for 10m: caps lock',
    '',
  ])
  wait(1)
  for (const way of WAYS) expect(type(bob, `${way}HELLO`)).toEqual(['', 'You are muted for 9m: caps lock', ''])
  expect(run(bob, '/kick Cy HELLO')).toEqual(['Leave out the reason. You are muted for 9m: caps lock'])
  testbed.restart({ how: 'crash' })
  const back = await testbed.join('Bob', { isOperator: false })
  expect(await testbed.say(back, '/me is back')).toEqual(['You are muted for 9m: caps lock'])
  wait(9)
  expect(await testbed.say(back, '/me is back')).toEqual(['* Bob is back'])
  expect(run(back, '/mutelist')).toEqual(['There are no muted players'])
})

test('a mute with no end lasts until /unmute, which nobody gives themselves', async () => {
  const { testbed, ada, bob, cy, type } = await company('moderator')
  testbed.server.access.roles.add({ name: 'Cy', role: 'moderator' })
  expect(run(cy, '/mute Bob spam')).toEqual(['"spam" is not a duration, such as 30s, 10m, 1h30m or 7d'])
  run(cy, '/mute Bob forever spam')
  for (const line of ['/unmute bob', '/mute Bob 1s'])
    expect(run(bob, line)).toEqual(['You cannot mute or unmute yourself'])
  expect(run(ada, '/mutelist')).toEqual(['Muted players: 1', 'Bob, by Cy: spam'])
  run(cy, '/unmute Bob')
  testbed.tick()
  expect(type(bob, 'hi')).toEqual(Array(3).fill('<Bob> hi'))
})

test('ignoring hides every way and invitations from one player, unknown to the other, until /unignore', async () => {
  const { testbed, bob, cy, type } = await company()
  expect(run(cy, '/ignore bob')).toEqual(['You ignore Bob'])
  for (const way of WAYS.filter((each) => each !== '/say '))
    expect(type(bob, `${way}boo`).slice(1)).toEqual([expect.stringContaining('boo'), ''])
  expect(type(bob, 'boo')[0]).toBe('<Bob> boo')
  type(cy, '/cs party leave')
  expect(type(bob, '/cs party invite Cy')).toEqual(['', 'You invited Cy.', ''])
  testbed.restart({ how: 'crash' })
  const [back, pest] = [await joinAs(testbed, 'member', 'Cy'), await joinAs(testbed, 'member', 'Bob')]
  expect([run(back, '/ignore'), run(back, '/unignore BOB')]).toEqual([['You ignore Bob'], ['You hear BOB again']])
  await testbed.say(pest, '/me is sorry')
  expect(back.chat.at(-1)).toBe('* Bob is sorry')
})

test('the staff cannot be ignored, even by someone who began before they were staff', async () => {
  const { ada, bob, cy, type } = await company()
  expect(run(cy, '/ignore Ada')).toEqual(['Ada is on the staff, and cannot be ignored'])
  run(cy, '/ignore Bob')
  type(ada, '/cs role Bob moderator')
  expect(type(bob, '/msg Cy stop that')[2]).toBe('Bob whispers to you: stop that')
})

test("a member cannot whisper to all, which would pass the log and take over everyone's /r", async () => {
  const { ada, bob, type } = await company()
  expect(type(bob, '/msg @a buy gold')).toEqual(['', 'You can whisper to only one player at a time', ''])
  expect(type(ada, '/msg @a back soon').slice(1)).toEqual(Array(2).fill('Ada whispers to you: back soon'))
})
