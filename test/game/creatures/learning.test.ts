import { SECOND } from '../../../src/core/time'
import { groundItemsIn } from '../../../src/engine/items/ground-item'
import { companionOf } from '../../../src/game/creatures/companions'
import { openCreatureMenu } from '../../../src/game/creatures/creature-menu'
import { knownMoves } from '../../../src/game/creatures/learnset'
import { effectsOf } from '../../../src/game/creatures/move-wording'
import { gainXp, xpToNextLevel } from '../../../src/game/creatures/team'
import { teamOf } from '../../../src/game/creatures/trainer'
import { plainText } from '../../../src/minecraft/text'
import { raid, slay } from '../../support/raiding'
import { carried, click, shipped, Testbed, wear } from '../../support/testbed'

const idsOf = (moves) => moves.map(({ id }) => id)
const movesOf = ({ player }) => idsOf(companionOf(player).profile.moves)

async function trainer(line = 'cindercub', level = 24) {
  const testbed = new Testbed()
  const ada = await testbed.join()
  await testbed.say(ada, `/cs creature @s ${line} ${level}`)
  testbed.tick(SECOND)

  async function press(...names) {
    for (const name of names) {
      const slot = ada.player.window.slots.findIndex(
        (each) => each.button && plainText(each.button.name).startsWith(name),
      )
      expect([name, slot >= 0]).toEqual([name, true])
      click(ada, slot)
      await testbed.settle()
    }
  }

  async function openMoves() {
    openCreatureMenu(testbed.game, ada.player, teamOf(ada.player)[0])
    await testbed.settle()
    await press('Choose moves')
  }
  return { testbed, ada, press, openMoves }
}

test('a creature that has chosen nothing keeps the last four moves of its line, at every level', () => {
  for (const line of shipped.lines.values()) {
    for (let level = 1; level <= 70; level++) {
      const lastFour = Object.keys(line.moves)
        .filter((id) => line.moves[id] <= level)
        .slice(-4)
      expect(idsOf(knownMoves(line, level, shipped, { id: 'old' })).slice(0, lastFour.length)).toEqual(lastFour)
    }
  }
})

test('a wild or a new creature has its latest tactic, and a choice from above its level sits out', async () => {
  const [{ ada }, line] = [await trainer(), shipped.lines.get('cindercub')]
  expect(movesOf(ada)).toEqual(['cinder_spit', 'hot_coals', 'waylay', 'stoke'])
  expect(idsOf(knownMoves(line, 24, shipped, {}))).toEqual(movesOf(ada))
  expect(idsOf(knownMoves(line, 5, shipped, { id: 'x', moves: ['wildfire', 'gone'] }))).toEqual([
    'bump',
    'singe',
    'brace',
  ])
})

test('a move says by how much it changes a stat, and for how long', () => {
  const wordsFor = (change) => effectsOf(shipped, { ...shipped.moves.get('bump'), ...change })
  expect([wordsFor({ raises: { attack: 2 } }), wordsFor({ lowers: { speed: 1 } })]).toEqual([
    ["Raises its user's Attack by 40% for 15s"],
    ["Lowers its foe's Speed by 17% for 15s"],
  ])
})

describe('the menu of moves', () => {
  test('puts one in place of another, for good', async () => {
    const { testbed, ada, press, openMoves } = await trainer()
    await openMoves()
    await press('Brace', 'Hot Coals')
    const chosen = ['cinder_spit', 'brace', 'waylay', 'stoke']
    expect(movesOf(ada)).toEqual(chosen)
    testbed.restart({ how: 'crash' })
    const back = await testbed.join()
    const [creature] = teamOf(back.player)
    creature.level = 35
    gainXp(testbed.game, back.player, creature, xpToNextLevel(testbed.game, 35))
    testbed.tick(SECOND)
    expect(movesOf(back)).toEqual(chosen)
    expect(back.chat.join('\n')).toMatch(/learned Wildfire! Leaves its foe burned .*\. To use it/)
  })

  test('shows what is still to come, and is shut in a fight', async () => {
    const { testbed, ada, openMoves } = await trainer()
    const buttons = () => ada.player.window.slots.flatMap(({ button }) => button ?? [])
    await openMoves()
    expect(buttons().find(({ name }) => plainText(name) === 'Wildfire (at Lv 36)')).not.toHaveProperty('press')
    ada.player.lastFoughtAt = testbed.game.now
    openCreatureMenu(testbed.game, ada.player, teamOf(ada.player)[0])
    expect(buttons().flatMap(({ lore }) => lore.map(plainText))).toContain('Moves cannot be changed during a fight')
  })

  test('refuses in a fight, and refuses to take the last attack', async () => {
    const { testbed, ada, press, openMoves } = await trainer('budsnout')
    await openMoves()
    await press('Brace', 'Burr Toss', 'Drowse Pollen', 'Bramble Lash')
    const before = movesOf(ada)
    teamOf(ada.player)[0].taught = { rally: 1 }
    await openMoves()
    await press('Rally', 'Boulder Roll')
    expect(ada.chat.at(-1)).toBe('It needs one move that does damage.')
    ada.player.lastFoughtAt = testbed.game.now
    await press('Brace')
    expect([ada.chat.at(-1), movesOf(ada)]).toEqual(['Moves cannot be changed during a fight.', before])
  })
})

describe('a scroll', () => {
  test('teaches its move once, and is used up in the same commit', async () => {
    const { testbed, ada, press } = await trainer()
    const { name } = companionOf(ada.player)
    await wear(testbed, ada, ['lullaby_scroll'])
    await press(name, 'Waylay')
    expect(movesOf(ada)).toContain('lullaby')
    testbed.restart({ how: 'crash' })
    const back = await testbed.join()
    expect([carried(back), teamOf(back.player)[0].taught]).toEqual([{}, { lullaby: teamOf(back.player)[0].level }])
  })

  test.each(['maelstrom_scroll', 'ring_of_fire_scroll'])('is kept if it is no use, as %s', async (scroll) => {
    const { testbed, ada, press } = await trainer('cindercub', 30)
    await wear(testbed, ada, [scroll])
    await press(companionOf(ada.player).name)
    expect([carried(ada), teamOf(ada.player)[0].taught]).toEqual([{ [scroll]: 1 }, undefined])
  })

  test("is left by a raid's boss, as a find", async () => {
    const { ada, floor } = await raid({ floor: '0 5 7' })
    slay(floor.descentGuard, ada)
    const scrolls = [...groundItemsIn(floor.world)].filter(({ stack }) => shipped.items.get(stack.item).teaches)
    expect(scrolls.map(({ stack }) => stack)).toMatchObject([{ count: 1, found: true }])
  })
})

test('a menu from before a reload closes at a click, and changes nothing', async () => {
  const { testbed, ada, press, openMoves } = await trainer()
  const before = movesOf(ada)
  await openMoves()
  await press('Bump')
  testbed.game.reload({ ...shipped }, testbed.game.layout.data)
  await press('Waylay')
  expect([ada.player.window, movesOf(ada)]).toEqual([undefined, before])
})
