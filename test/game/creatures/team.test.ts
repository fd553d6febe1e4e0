import { MINUTE, SECOND } from '../../../src/core/time'
import { damage } from '../../../src/engine/combat/damage'
import { companionOf } from '../../../src/game/creatures/companions'
import { BOX, boxOf, RECORD, teamOf, TRAINER } from '../../../src/game/creatures/trainer'
import { loadContent } from '../../../src/game/load-content'
import { runsIn } from '../../../src/game/runs/runs'
import { plainText } from '../../../src/minecraft/text'
import { wordsIn } from '../../support/fake-client'
import { configWith } from '../../support/folders'
import { carried, click, hit, shipped, Testbed } from '../../support/testbed'

/** The first leads. */
async function trainer(...lines) {
  const testbed = new Testbed()
  const ada = await testbed.join()
  TRAINER.of(ada.player).hasStarter = true
  for (const line of lines.toReversed()) await testbed.say(ada, `/cs creature @s ${line} 5`)
  testbed.tick(SECOND)
  const names = () => ada.player.window.slots.slice(0, 27).map(({ button }) => (button ? plainText(button.name) : ''))
  const press = (...labels) => {
    for (const label of labels) {
      const slot = names().findIndex((name) => name.startsWith(label))
      expect([label, slot]).not.toEqual([label, -1])
      click(ada, slot)
      testbed.tick()
    }
  }
  const lists = () => [teamOf(ada.player), boxOf(ada.player)].map((list) => list.map(({ line }) => line))
  return { testbed, ada, press, lists, buttons: () => names().filter(Boolean) }
}

describe('the menus', () => {
  test('change the lead, and move creatures to the box and back', async () => {
    const { testbed, ada, press, lists } = await trainer('mossling', 'tuftle', 'baabble')
    expect(await testbed.say(ada, '/cs team')).toHaveLength(3)
    press('Baabble', 'Make lead', 'Tuftle', 'Move to box')
    testbed.tick(SECOND)
    expect([companionOf(ada.player).name, ...lists()]).toEqual(['Baabble', ['baabble', 'mossling'], ['tuftle']])
    press('Box', 'Tuftle', 'Move to team')
    expect(lists()).toEqual([['baabble', 'mossling', 'tuftle'], []])
  })

  test('page through a big box, and swap with the last of a full team', async () => {
    const { testbed, ada, press, lists, buttons } = await trainer(...Array(5).fill('mossling'), 'tuftle')
    const boxed = (line) => ({ ...teamOf(ada.player)[0], line })
    BOX.set(ada.player, [...Array(18).fill('snuffin'), 'bumblet', 'forgotten'].map(boxed))
    await testbed.say(ada, '/cs box')
    press('Next page')
    expect(buttons()).toEqual([
      'Bumblet Lv 5',
      'forgotten Lv 5',
      'Previous page',
      'Sort: As stored',
      'Team',
      'Show: All',
    ])
    press('Bumblet', 'Move to team')
    expect([lists()[0].slice(5), buttons()[0]]).toEqual([['bumblet'], 'Tuftle Lv 5'])
  })

  test('release only after a second yes, and never the last', async () => {
    const { testbed, ada, press, lists } = await trainer('mossling', 'tuftle')
    await testbed.say(ada, '/cs team')
    press('Tuftle', 'Release', 'Keep it', 'Release')
    expect(lists()[0]).toHaveLength(2)
    press('Release it', 'Mossling', 'Release', 'Release it')
    expect(lists()).toEqual([['mossling'], []])
    expect(ada.chat).toContain('Your team needs at least one creature.')
  })

  test('keep the box shut in a fight that began while they were open, but let the lead change', async () => {
    const { testbed, ada, press, lists } = await trainer('mossling', 'tuftle')
    await testbed.say(ada, '/cs team')
    press('Tuftle')
    damage(testbed.game, testbed.summon('baabble', 5, [2, 64, 0]), 1, { type: 'player_attack', attacker: ada.player })
    press('Move to box', 'Make lead')
    expect(ada.chat).toContain('Your box is shut during a fight.')
    expect(lists()).toEqual([['tuftle', 'mossling'], []])
  })

  test('keep the box shut in an instance', async () => {
    const { testbed, ada, press, lists } = await trainer('mossling', 'tuftle')
    await testbed.say(ada, '/cs team')
    const run = jest.spyOn(runsIn(testbed.game), 'of').mockReturnValue({})
    press('Tuftle', 'Move to box')
    run.mockRestore()
    expect(lists()).toEqual([['mossling', 'tuftle'], []])
  })

  test("open on a right click on one's own creature, and not on another's", async () => {
    const { testbed, ada, buttons } = await trainer('mossling')
    const bob = await testbed.join('Bob')
    for (const client of [ada, bob])
      client.send('use_entity', { target: companionOf(ada.player).id, mouse: 0, hand: 0 })
    testbed.tick()
    expect(buttons()).toEqual(expect.arrayContaining(['Mossling Lv 5', 'Leaf Nip', 'Burr Toss']))
    expect(bob.player.window?.title).toBeUndefined()
  })
})

test('/cs box lists one page, and opens the menu at it', async () => {
  const { testbed, ada } = await trainer('mossling')
  BOX.set(
    ada.player,
    Array.from({ length: 40 }, (_, index) => ({ ...teamOf(ada.player)[0], level: index + 1 })),
  )
  expect((await testbed.say(ada, '/cs box')).slice(17)).toEqual([
    expect.stringContaining('Lv 18:'),
    'Page 1 of 3. Next: /cs box 2',
  ])
  expect((await testbed.say(ada, '/cs box 3')).map((line) => /Lv (\d+)/.exec(line)[1])).toEqual([
    '37',
    '38',
    '39',
    '40',
  ])
  expect(ada.player.window.title).toBe('Your box (3/3)')
  expect(await testbed.say(ada, '/cs box 4')).toEqual([expect.stringContaining('Your box ends at page 3')])
})

test('/cs lead sends out another, unless it has fainted or is not there', async () => {
  const { testbed, ada, lists } = await trainer('mossling', 'tuftle', 'baabble')
  teamOf(ada.player)[2].fainted = true
  expect((await testbed.say(ada, '/cs lead 3'))[0]).toContain('Baabble has fainted')
  expect((await testbed.say(ada, '/cs lead 4'))[0]).toContain('no creature at place 4')
  expect(await testbed.say(ada, '/cs lead 2')).toEqual(['Tuftle leads your team.'])
  expect(lists()[0]).toEqual(['tuftle', 'mossling', 'baabble'])
})

test('the record holds what was owned or in sight, through a restart', async () => {
  const { testbed, ada, press, buttons } = await trainer('mossling')
  testbed.fill('stone', [-4, 64, -8], [-4, 70, 8])
  testbed.summon('baabble', 3, [9, 64, 0])
  testbed.summon('snuffin', 3, [-9, 64, 0])
  testbed.tick(SECOND)
  expect((await testbed.say(ada, '/cs record'))[0]).toMatch(/^Seen 2, caught 1, of \d+ lines$/)
  press('Button Isle')
  expect(buttons().slice(0, 3)).toEqual(['Mossling (caught)', '???', 'Baabble (seen)'])
  testbed.restart()
  expect(RECORD.of((await testbed.join()).player)).toEqual({ seen: ['mossling', 'baabble'], caught: ['mossling'] })
})

describe('healing items', () => {
  test.each([
    ['salve', { health: 1, fainted: false }, 8.5, 1],
    ['waking_salts', { health: 0, fainted: true }, 7.5, 1],
    ['salve', { health: 0, fainted: true }, 0, 2],
    ['waking_salts', { health: 1, fainted: false }, 1, 2],
  ])('one click with %s on %j leaves %d health and %d items', async (item, state, health, left) => {
    const { testbed, ada } = await trainer('cindercub', 'mossling')
    const patient = Object.assign(teamOf(ada.player)[1], state, { level: 4 })
    await testbed.say(ada, `/cs give @s ${item} 2`)
    ada.send('use_entity', { target: companionOf(ada.player).id, mouse: 0, hand: 0 })
    ada.send('use_item', { hand: 0, sequence: 1 })
    await testbed.settle()
    expect([patient.health, patient.fainted, carried(ada)[item]]).toEqual([health, health === 0, left])
  })

  test('can be given once in 30 s of a fight, whatever their kind, and freely outside one', async () => {
    const { testbed, ada } = await trainer('cindercub', 'mossling', 'mossling', 'mossling')
    const [lead, ...others] = teamOf(ada.player)
    for (const creature of others) Object.assign(creature, { health: 0, fainted: true })
    lead.health = 1
    for (const item of ['waking_salts', 'salve']) await testbed.say(ada, `/cs give @s ${item} 9`)
    const useAfter = async (seconds, slotId) => {
      for (let second = 0; second < seconds; second++, testbed.tick(SECOND)) ada.player.lastFoughtAt = testbed.game.now
      ada.send('held_item_slot', { slotId })
      ada.send('use_item', { hand: 0, sequence: 1 })
      await testbed.settle()
      return ada.chat.at(-1)
    }
    expect(await useAfter(1, 0)).toContain('woke up')
    expect(await useAfter(1, 0)).toBe('A fight allows one medicine every 30s. You can use your Waking Salts in 29s.')
    expect(await useAfter(28, 1)).toContain('Salve in 1s')
    expect(carried(ada)).toEqual({ waking_salts: 8, salve: 9 })
    expect(await useAfter(1, 0)).toContain('woke up')
    testbed.tick(shipped.rules.battle.calm_after)
    expect([await useAfter(0, 0), await useAfter(0, 1)].join()).toMatch(/woke up.*was healed/)
  })

  test('and orbs all have a recipe', () => {
    const items = [...shipped.items.ids()].map((id) => shipped.items.get(id))
    const wanted = items
      .filter(({ orb, mends, revives, heals }) => orb ?? mends ?? revives ?? heals)
      .map(({ id }) => id)
    expect(wanted).toHaveLength(7)
    expect(shipped.recipes.map(({ result }) => result.item)).toEqual(expect.arrayContaining(wanted))
  })

  test("may be missing from an operator's items.json", () => {
    const withoutThem = (file) => {
      for (const id of ['salve', 'great_salve', 'waking_salts']) delete file.items[id]
      file.recipes = []
    }
    expect(loadContent(configWith({ 'items.json': withoutThem })).items.has('salve')).toBe(false)
  })
})

test('a level keeps the body, and an evolution changes it, with a show', async () => {
  const { testbed, ada } = await trainer('mossling')
  const { id } = companionOf(ada.player)
  await testbed.say(ada, '/cs xp @s 210')
  testbed.tick(SECOND)
  expect(wordsIn(ada.metadata(id, 'custom_name'))).toBe("Ada's Mossling Lv 6")
  await testbed.say(ada, '/cs xp @s 1050')
  testbed.tick(SECOND)
  expect(companionOf(ada.player).id).not.toBe(id)
  expect(ada.packets('set_title_text').map(({ text }) => wordsIn(text))).toContain('Mossmound')
  expect(ada.packets('world_particles').map(({ particle }) => particle.type)).toContain('end_rod')
})

test('a type advantage is seen on every blow, and remarked on once', async () => {
  const { testbed, ada } = await trainer('cindercub')
  for (let fights = 0; fights < 2; fights++) {
    const foe = testbed.summon('mossling', 6, [2, 64, 0])
    hit(ada, foe)
    testbed.tickUntil(() => !foe.isAlive, MINUTE)
  }
  const remarks = ada.chat.filter((line) => line.endsWith('hits Mossling hard!'))
  const sparks = ada.packets('world_particles').filter(({ particle }) => particle.type === 'enchanted_hit')
  expect(remarks).toHaveLength(1)
  expect(sparks.length).toBeGreaterThan(remarks.length)
})
