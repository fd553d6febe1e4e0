import { signAt } from '../../../src/game/signs/saved-signs'
import { point } from '../claims/support'
import { home } from './support'

const [GROUND, SIGN] = [
  [40, 63, 8],
  [40, 64, 8],
]
const linesOf = ({ messages }) => messages.map((line) => JSON.parse(line))

/** Its front is towards the south, where a click comes from. */
async function withSign(options?) {
  const scene = await home(options)
  scene.ada.yaw = 180
  scene.apply(scene.ada, 'oak_sign', GROUND)
  scene.testbed.tick()
  return { ...scene, front: () => signAt(scene.plot.game, point(SIGN)).front }
}

test('the editor opens after the block, and plain text reaches everyone, even after a kill', async () => {
  const { plot, testbed, ada, bob, write, signSeenBy } = await withSign()
  const order = plot.clients.Ada.all.map(({ name }) => name)
  expect(order.lastIndexOf('block_change')).toBeLessThan(order.indexOf('open_sign_entity'))
  expect(plot.clients.Ada.packets('open_sign_entity')).toEqual([{ location: point(SIGN), isFrontText: true }])
  write(ada, SIGN, ['§4Keep\nout', '{"text":"x"}', '', '🙂\ud83d'])
  const plain = ['Keepout', '{"text":"x"}', '', '🙂']
  expect(linesOf(signSeenBy(bob).front_text)).toEqual(plain)

  testbed.server.save()
  testbed.restart({ how: 'crash' })
  const [late] = await plot.join('Cy')
  expect(linesOf(signSeenBy(late).front_text)).toEqual(plain)
  expect(plot.clients.Cy.packets('tile_entity_data').at(-1)).toMatchObject({ location: point(SIGN), action: 7 })
})

test('only the holder of the editor writes, once, and from within reach', async () => {
  const { plot, testbed, ada, bob, write, front } = await withSign()
  ada.moveTo(point([42, 64, 8]))
  plot.click(bob, SIGN)
  write(bob, SIGN, ['Bob'])
  write(ada, SIGN, ['Ada'])
  write(ada, SIGN, ['Again'])
  expect(front().lines[0]).toBe('Ada')

  plot.click(bob, SIGN)
  plot.clients.Bob.send('update_sign', { location: point(SIGN), text1: 'Far', text2: '', text3: '', text4: '' })
  testbed.tick()
  expect(signAt(plot.game, point(SIGN)).back.lines[0]).toBe('')
  write(ada, SIGN, ['x'.repeat(385)])
  expect(plot.clients.Ada.hasEnded).toBe(true)
})

test('the editor is for the side that the player is on', async () => {
  const { plot, testbed, ada, set, write, signSeenBy } = await home()
  set('oak_sign[rotation=8]', SIGN)
  plot.click(ada, SIGN)
  testbed.tick()
  expect(plot.clients.Ada.packets('open_sign_entity').at(-1).isFrontText).toBe(false)
  write(ada, SIGN, ['Behind'], false)
  expect([signSeenBy(ada).front_text, signSeenBy(ada).back_text].map((side) => linesOf(side)[0])).toEqual([
    '',
    'Behind',
  ])
})

test("a muted player's words are taken off their own screen too", async () => {
  const { plot, ada, write, signSeenBy } = await withSign()
  await plot.run('mute Ada')
  plot.clients.Ada.forget()
  write(ada, SIGN, ['Rude'])
  expect(linesOf(signSeenBy(ada).front_text)[0]).toBe('')
  expect(plot.clients.Ada.chat.join()).toMatch(/muted/)
})

test('a stranger can neither write nor dig, and their client gets the text back', async () => {
  const { plot, ada, bob, write, front, signSeenBy } = await withSign({ isClaimed: true })
  write(ada, SIGN, ['Mine'])
  plot.click(bob, SIGN)
  write(bob, SIGN, ['Ours'])
  plot.clients.Bob.forget()
  plot.clients.Bob.send('block_dig', { status: 2, location: point(SIGN), sequence: 1 })
  expect([front().lines[0], linesOf(signSeenBy(bob).front_text)[0]]).toEqual(['Mine', 'Mine'])
})

test('dye, glow ink and wax each cost one, and only if they change something', async () => {
  const { plot, ada, apply, write, signSeenBy } = await withSign()
  apply(ada, 'blue_dye', SIGN)
  write(ada, SIGN, ['Hello'])
  for (const item of ['red_dye', 'red_dye', 'glow_ink_sac', 'honeycomb', 'ink_sac']) apply(ada, item, SIGN)
  write(ada, SIGN, ['Too late'])
  const front_text = { color: 'red', has_glowing_text: 1, messages: ['"Hello"', '""', '""', '""'] }
  expect(signSeenBy(ada)).toMatchObject({ front_text, is_waxed: 1 })
  expect(plot.ownedBy(ada)).toEqual({ blue_dye: 1, red_dye: 1, ink_sac: 1 })
})

test('history quotes the text, and a rollback brings back a sign that was defaced and broken', async () => {
  const { plot, testbed, ada, bob, write, front, signSeenBy } = await withSign()
  write(ada, SIGN, ['Shop'])
  plot.click(bob, SIGN)
  write(bob, SIGN, ['Closed', 'for good'])
  plot.dig(bob, GROUND)
  expect([plot.nameAt(SIGN), front().lines[0]]).toEqual(['air', ''])
  testbed.restart()
  expect((await plot.run('cs history block 40 64 8')).join()).toContain('Bob wrote "Closed / for good" over "Shop"')
  await plot.join('Ada')
  await plot.run('cs rollback Bob 1h')
  expect([plot.nameAt(SIGN), linesOf(signSeenBy(ada).front_text)[0]]).toEqual(['oak_sign', 'Shop'])
  await plot.run('cs undo')
  expect([plot.nameAt(SIGN), front().lines[0]]).toEqual(['air', ''])
})

test("the undo of a rollback brings back another's words with the sign", async () => {
  const { plot, bob, write, front } = await withSign()
  plot.click(bob, SIGN)
  write(bob, SIGN, ['By Bob'])
  await plot.run('cs rollback Ada 1h')
  expect(plot.nameAt(SIGN)).toBe('air')
  await plot.run('cs undo')
  expect(front().lines[0]).toBe('By Bob')
})

test('signs go on chests, under ceilings, under each other and on brackets', async () => {
  const { plot, ada, set, apply } = await home()
  set('chest', [40, 64, 4])
  ada.isSneaking = true
  apply(ada, 'oak_sign', [40, 64, 4], 'south')
  ada.isSneaking = false
  expect(plot.stateAt([40, 64, 5])).toMatch(/^oak_wall_sign\[facing=south/)

  set('stone', [40, 67, 8])
  ada.yaw = 20
  apply(ada, 'oak_hanging_sign', [40, 67, 8], 'down')
  ada.yaw = 90
  apply(ada, 'oak_hanging_sign', [40, 66, 8], 'down')
  ada.yaw = 20
  apply(ada, 'oak_hanging_sign', [40, 67, 8], 'east')
  const states = () => ['40 66 8', '40 65 8', '41 67 8'].map((at) => plot.stateAt(at.split(' ').map(Number)))
  const bracket = 'oak_wall_hanging_sign[facing=north,waterlogged=false]'
  expect(states()).toEqual([
    'oak_hanging_sign[attached=false,rotation=8,waterlogged=false]',
    'oak_hanging_sign[attached=true,rotation=12,waterlogged=false]',
    bracket,
  ])
  plot.dig(ada, [40, 67, 8])
  expect(states()).toEqual(['air', 'air', bracket])
  plot.dig(ada, [41, 67, 8])
  expect(plot.ground.oak_hanging_sign).toBe(3)
})

test('a click that comes again before the editor has shown opens no second one', async () => {
  const { plot, testbed, ada, apply, write } = await home()
  const at = [42, 64, 8]
  const editors = () => plot.clients.Ada.packets('open_sign_entity').length
  const click = () => {
    apply(ada, 'stick', at)
    testbed.tick(4)
  }
  apply(ada, 'oak_sign', [42, 63, 8])
  testbed.tick(4)
  click()
  expect(editors()).toBe(1)
  write(ada, at, ['Home'])
  click()
  expect(editors()).toBe(2)
  // One that the client never showed does not shut the player out.
  testbed.tick(40)
  click()
  expect(editors()).toBe(3)
})
