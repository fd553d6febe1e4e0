import { SECOND } from '../../../src/core/time'
import { boxOf, teamOf } from '../../../src/game/creatures/trainer'
import { checkedNickname } from '../../../src/game/individuals/nickname-rules'
import { nicknameButton } from '../../../src/game/individuals/nicknames'
import { wordsIn } from '../../support/fake-client'
import { trainerWith } from './support'

test("a nickname shows after its trainer's name, outlasts an evolution and a crash, and can be cleared", async () => {
  const { testbed, ada, out, names } = await trainerWith('tuftle', 6)
  const bob = await testbed.join('Bob')
  expect(await testbed.say(ada, '/cs nickname 1 Sir  Hops')).toEqual(['Tuftle is now called Sir Hops.'])
  testbed.tick(SECOND)
  expect(wordsIn(bob.metadata(out().id, 'custom_name'))).toBe("Ada's Sir Hops Lv 6")
  expect(await testbed.say(ada, '/cs xp @s 270')).toContain('Sir Hops became Thumpuff!')
  await testbed.say(ada, '/cs team')
  expect(names()[0]).toBe('Sir Hops (Thumpuff) Lv 7 (lead)')
  testbed.restart({ how: 'crash' })
  expect(await testbed.say(await testbed.join(), '/cs nickname 1')).toEqual(['Sir Hops is now called Thumpuff.'])
})

test('a creature in the box is named by the place that its menu gives', async () => {
  const { testbed, ada, add, press, lore } = await trainerWith('tuftle', 5)
  for (const line of ['baabble', 'moolet']) add(line, 1)
  boxOf(ada.player).push(...teamOf(ada.player).splice(0, 2))
  await testbed.say(ada, '/cs box')
  press('Baabble')
  expect(lore('Nickname')[0]).toBe('Type /cs nickname 8 NAME')
  expect(await testbed.say(ada, '/cs nickname 8 Wool')).toEqual(['Baabble is now called Wool.'])
  expect(await testbed.say(ada, '/cs nickname 9 Wool')).toEqual(['Your box has no creature at place 9'])
  testbed.restart({ how: 'crash' })
  expect(boxOf((await testbed.join()).player)[1].nickname).toBe('Wool')
})

test("the menu's button leaves the command for a click to begin", async () => {
  const { testbed, game, ada } = await trainerWith('tuftle', 6)
  nicknameButton(game, ada.player, teamOf(ada.player)[0]).press()
  testbed.tick()
  expect(JSON.stringify(ada.packets('system_chat').at(-1))).toMatch(/suggest_command.*"\/cs nickname 1 "/)
})

test('a nickname is short plain text, that passes for nobody', async () => {
  const { testbed, game, ada } = await trainerWith('tuftle', 5)
  testbed.leave(await testbed.join('Bob'))
  testbed.tick()
  const isAllowed = (name) => {
    try {
      return Boolean(checkedNickname(game, ada.player, name))
    } catch (error) {
      expect(error.message).toMatch(/^A nickname|another player/)
      return false
    }
  }
  const fine = ['x'.repeat(16), 'Zoë', 'Пушок', 'もちもち', 'हिंदी', 'R2-D2', 'Ada', 'Ralph', 'Elvis 2']
  const codes = [
    '§cRed',
    '&4x',
    '<b>x</b>',
    '{"text":"x"}',
    '%s',
    '@a',
    'a\nb',
    'a\u001b[0m',
    'a\u202eb',
    'a\u200bb',
    '\u3164',
  ]
  const disguises = [
    "Bob's Tuftle",
    'Bob’s',
    'Bob\u02bcs',
    'bob',
    'Alpha Baaron',
    'AIpha',
    'Ａｌｐｈａ',
    'Àlpha',
    '\u0410lpha',
    'Tuftle Lv 99',
  ]
  const others = ['x'.repeat(17), 'z\u0301\u0302\u0303\u0304\u0305', '❤', ' ']
  expect([...fine, ...codes, ...disguises, ...others].filter(isAllowed)).toEqual(fine)
})

test('one who is muted can clear a nickname but give none, and staff can clear them all', async () => {
  const { testbed, ada } = await trainerWith('tuftle', 5)
  const bob = await testbed.join('Bob', { isOperator: false })
  const nickname = () => teamOf(testbed.game.saves.player(bob.uuid))[0].nickname
  await testbed.say(ada, '/cs creature Bob baabble 5')
  await testbed.say(bob, '/cs nickname 1 Wool')
  await testbed.say(ada, '/mute Bob')
  expect([await testbed.say(bob, '/cs nickname 1 Rude'), nickname()]).toEqual([
    [expect.stringContaining('muted')],
    'Wool',
  ])
  await testbed.say(bob, '/cs nickname 1')
  expect(nickname()).toBeUndefined()
  await testbed.say(ada, '/unmute Bob')
  await testbed.say(bob, '/cs nickname 1 Rude')
  testbed.leave(bob)
  testbed.tick()
  expect([await testbed.say(ada, '/cs unname Bob'), nickname()]).toEqual([
    ["Cleared the nicknames of Bob's creatures (1)"],
    undefined,
  ])
})
