import { setImmediate } from 'node:timers/promises'
import { MAX_INSTALL_MS } from '../../src/api/plugins'
import { MAIL } from '../../src/engine/items/mail'
import { buildingSite } from '../support/building'
import { plug, takeFaults } from '../support/plugins'
import { carried, click, Testbed } from '../support/testbed'

const BUGS = {
  throws: () => {
    throw new Error('oops')
  },
  rejects: () => Promise.reject(new Error('oops')),
}

/** Where each fault was said to be. */
function placesOfFaults(testbed) {
  const logFault = jest.spyOn(testbed.game, 'logFault')
  return () => takeFaults(testbed) && logFault.mock.calls.map(([where]) => where)
}

test.each(Object.entries(BUGS))(
  'a callback that %s is logged under its plugin, and the game goes on',
  async (_, bug) => {
    const site = await buildingSite()
    const { testbed, ada } = site
    const places = placesOfFaults(testbed)
    const api = await plug(testbed, undefined, 'buggy')
    const heard = []
    api.events.on('chatted', bug).on('chatted', ({ message }) => heard.push(message))
    api.timers.after(1, bug)
    api.commands.add({ name: 'bug', run: bug })
    api.items.onUse('stick', bug)
    api.blocks.addBehaviour({ blocks: ['gold_block'], use: bug, removed: bug })

    testbed.tick()
    ada.send('chat_message', { message: 'hello' })
    await testbed.settle()
    expect(await testbed.say(ada, '/bug')).toEqual(["That command failed. The server's log says why."])
    api.menus.show(api.players.find('Ada'), { title: 'Bugs', buttons: [{ icon: 'stick', name: 'Bug', press: bug }] })
    await testbed.settle()
    click(ada, 0)
    await testbed.settle()
    api.menus.close(api.players.find('Ada'))
    site.hold('stick')
    ada.send('use_item', { hand: 0, sequence: 1 })
    api.blocks.set({ x: 41, y: 64, z: 8 }, 'gold_block')
    site.use([41, 64, 8])
    await testbed.settle()
    api.blocks.set({ x: 41, y: 64, z: 8 }, 'air')
    await setImmediate()

    const expected = [
      'a timer',
      'a listener to chatted',
      'the command /bug',
      'a menu button',
      'the use of stick',
      "a block's use",
      "a block's removed",
    ]
    expect(places()).toEqual(expected.map((where) => `the plugin "buggy" (${where})`))
    expect([heard, site.nameAt([41, 64, 8])]).toEqual([['hello'], 'air'])
  },
)

test('a bug on every tick is reported three times, and then once a minute with its count', async () => {
  const testbed = new Testbed()
  const places = placesOfFaults(testbed)
  await plug(testbed, (api) => api.timers.every(1, BUGS.throws))
  testbed.tick(50)
  expect([places().length, testbed.game.faultCount]).toEqual([3, 50])
  const clock = jest.spyOn(performance, 'now').mockReturnValue(performance.now() + 61_000)
  testbed.tick(2)
  clock.mockRestore()
  expect(places().slice(3)).toEqual(['the plugin "tester" (a timer, which failed 47 more times since the last report)'])
})

test('a listener before an act refuses it by throwing, and cannot once it has waited', async () => {
  const testbed = new Testbed()
  const ada = await testbed.join()
  let plugins = 0
  async function chatWith(listener) {
    const { events } = await plug(testbed, undefined, `guard${++plugins}`)
    const remove = events.before('chat', listener)
    ada.forget()
    ada.send('chat_message', { message: 'hello' })
    await testbed.settle()
    remove()
    return [...ada.chat, ...takeFaults(testbed)]
  }
  const refused = expect.stringContaining('A plugin failed')
  expect(await chatWith(BUGS.throws)).toEqual([refused, 'oops'])
  expect(await chatWith(async () => BUGS.throws())).toEqual([refused, 'oops'])
  expect(await chatWith((event) => (event.message = null))).toEqual([refused, expect.stringContaining('message: ')])
  const late = async (event) => {
    await setImmediate()
    event.message = 'changed'
    event.cancel('No')
  }
  expect(await chatWith(late)).toEqual([expect.stringMatching(/Ada.* hello$/), expect.stringContaining('too late')])
})

test('a listener that sets itself off is stopped, and one that kills the victim kills them once', async () => {
  const { testbed, ada } = await buildingSite()
  const { events, players } = await plug(testbed)
  let calls = 0
  const remove = events.before('damage', ({ victim }) => {
    calls++
    victim.damage(0.001)
    victim.damage(0.001)
  })
  players.find('Ada').damage(1)
  expect(remove()).toBeUndefined()
  // Were each branch to run to the limit, one blow shared among ten players would take a hundred million calls.
  expect([calls, takeFaults(testbed)[0]]).toEqual([8, expect.stringContaining('set each other off')])

  const deaths = []
  events.on('playerDied', ({ message }) => deaths.push(message))
  events.before('damage', ({ victim }) => victim.damage(100, 'generic_kill'))
  players.find('Ada').damage(1)
  testbed.tick()
  expect([deaths, ada.player.health]).toEqual([['Ada was killed'], 0])
})

test.each(Object.entries(BUGS))(
  'an install that %s fails with the cause, and the next is not run',
  async (_, install) => {
    const next = jest.fn()
    const plugins = [
      { name: 'buggy', module: { install } },
      { name: 'next', module: { install: next } },
    ]
    await expect(new Testbed().server.plugins.install(plugins)).rejects.toThrow(
      /^Cannot install the plugin "buggy": Error: oops/,
    )
    expect(next).not.toHaveBeenCalled()
  },
)

test('an install that never ends fails too', async () => {
  const testbed = new Testbed()
  jest.useFakeTimers()
  const installing = plug(testbed, () => new Promise(() => {}))
  jest.advanceTimersByTime(MAX_INSTALL_MS)
  jest.useRealTimers()
  await expect(installing).rejects.toThrow('"tester": its `install` has not finished after 60 seconds')
})

test('a view that is kept does nothing while its player is away, and follows them back', async () => {
  const testbed = new Testbed()
  const first = await testbed.join()
  const api = await plug(testbed)
  const view = api.players.find('Ada')
  api.items.give(view, 'diamond', 2)
  const place = view.position
  testbed.leave(first)

  view.tell('hello')
  view.damage(100)
  view.addEffect('poison', '1m')
  api.menus.show(view, { title: 'Menu', buttons: [] })
  api.items.give(view, 'emerald')
  expect([view.isOnline, view.name, view.position]).toEqual([false, 'Ada', place])
  expect([view.teleport({ ...place, x: 50 }).ok, api.items.take(view, 'diamond')]).toEqual([false, false])

  const second = await testbed.join()
  expect([second.player.health, second.player.effects.size, second.player.position]).toEqual([20, 0, place])
  expect(MAIL.of(second.player)).toEqual([{ item: 'emerald', count: 1 }])
  expect([view.isOnline, api.items.take(view, 'diamond'), carried(second).diamond]).toEqual([true, true, 1])
  expect(() => (view.health = 1)).toThrow(TypeError)
})

test("/cs status shows each plugin's own time", async () => {
  const testbed = new Testbed()
  const ada = await testbed.join()
  let now = performance.now()
  const clock = jest.spyOn(performance, 'now').mockImplementation(() => now)
  await plug(testbed, (api) => api.timers.after(1, () => (now += 7)), 'slow')
  await plug(testbed, undefined, 'idle')
  testbed.tick(3)
  clock.mockRestore()
  expect((await testbed.say(ada, '/cs status')).filter((line) => line.startsWith('plugin '))).toEqual([
    'plugin slow: median 0.00 ms, p99 7.00 ms, max 7.00 ms',
    'plugin idle: median 0.00 ms, p99 0.00 ms, max 0.00 ms',
  ])
})

test('a block that a listener takes away is not then used', async () => {
  const site = await buildingSite()
  const { blocks, events } = await plug(site.testbed)
  blocks.set({ x: 41, y: 64, z: 8 }, 'gold_block')
  const use = jest.fn()
  blocks.addBehaviour({ blocks: ['gold_block'], use })
  events.before('blockUse', ({ block }) => blocks.set(block.position, 'air'))
  site.use([41, 64, 8])
  expect([site.nameAt([41, 64, 8]), use.mock.calls.length]).toEqual(['air', 0])
})

test('a block that a listener puts in the way is not built over, and the item is kept', async () => {
  const site = await buildingSite()
  const { blocks, events } = await plug(site.testbed)
  events.before('blockPlace', ({ block }) => blocks.set(block.position, 'gold_block'))
  site.place('stone', [42, 63, 8])
  expect([site.nameAt([42, 64, 8]), site.loot().stone]).toEqual(['gold_block', 1])
})
