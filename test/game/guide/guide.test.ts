import { floorSpec, rungsOf } from '../../../src/content/raids/ladder'
import { SECOND } from '../../../src/core/time'
import { teamOf } from '../../../src/game/creatures/trainer'
import { ENDING, postsInOrder } from '../../../src/game/ending/progress'
import { noteWin, WINS } from '../../../src/game/guardians/waits'
import { arrowTo, entranceOf, wayTo } from '../../../src/game/guide/directions'
import { nextGoal } from '../../../src/game/guide/goals'
import { JOURNEY } from '../../../src/game/guide/journey'
import { zonesToTake } from '../../../src/game/guide/readiness'
import { SIDEBAR_WIDTH } from '../../../src/game/guide/sidebar'
import { knownItemsOf } from '../../../src/game/inventory/known-items'
import { loadContent } from '../../../src/game/load-content'
import { floorName, LADDER } from '../../../src/game/raids/ladder'
import { levelFor } from '../../../src/game/runs/power'
import { HUNGER } from '../../../src/game/survival/hunger'
import { wordsIn } from '../../support/fake-client'
import { configWith } from '../../support/folders'
import { click, hit, shipped, Testbed } from '../../support/testbed'

const FIRST_STARTER = 11
const ALL = shipped.zones.map(({ id }) => id)

/** As a client would draw it: the title, then the rows from the highest score down. */
function sidebar(client) {
  const rows = new Map()
  for (const { name, params } of client.all) {
    if (name === 'scoreboard_score') rows.set(params.itemName, params)
    if (name === 'reset_score') rows.delete(params.entity_name)
  }
  const title = client.packets('scoreboard_objective').at(-1).displayText
  return [title, ...[...rows.values()].sort((a, b) => b.value - a.value).map((row) => row.display_name)].map(wordsIn)
}

async function newcomer(content = shipped) {
  const testbed = new Testbed(content)
  const ada = await testbed.join('Ada', { isNew: true })
  click(ada, FIRST_STARTER)
  testbed.tick(SECOND)
  const after = async (...lines) => {
    for (const line of lines) await testbed.say(ada, line)
    testbed.tick(1.5 * SECOND)
    return nextGoal(testbed.game, ada.player)?.title
  }
  const beat = (...zoneIds) =>
    WINS.set(
      ada.player,
      zoneIds.map((zone) => ({ zone, backAt: 0, resets: 0 })),
    )
  return { testbed, ada, after, beat }
}

const praise = (client) => client.chat.filter((line) => line.startsWith('✔'))

describe('goals', () => {
  test('teach the game step by step, and lead on to the next zone', async () => {
    const { testbed, ada, after, beat } = await newcomer()
    expect(await after()).toBe('Win a battle')
    const foe = testbed.summon('mossling', 2, [1.5, 64, 0.5])
    foe.health = 1
    hit(ada, foe)
    expect(await after()).toBe('Catch a creature')
    expect(await after('/cs creature @s tuftle 3')).toBe('Gather wood')
    expect(await after('/cs give @s birch_log')).toBe('Make a crafting table')
    expect(await after('/cs give @s crafting_table')).toBe('Make a sword or tool')
    expect(await after('/cs give @s wooden_sword')).toBe('Train to Lv 10')
    HUNGER.of(ada.player).food = 15
    expect(await after()).toBe('Eat something')
    JOURNEY.of(ada.player).hasEaten = true
    expect(await after('/cs creature @s tuftle 10')).toBe('Beat Alpha Baaron')
    beat('button_isle')
    expect(await after()).toBe('Travel to Southwold')
    expect(ada.chat.at(-1)).toMatch(/^Next: Travel to Southwold, 3[89]0 blocks east/)
    expect(await after('/cs tp southwold')).toBe('Train to Lv 16')
    expect(praise(ada)).toEqual([...new Set(praise(ada))])
    expect(praise(ada)).toEqual(expect.arrayContaining(['✔ Win a battle', '✔ Beat Alpha Baaron']))
  })

  test('are met in any order, stay met, and are praised once, over a restart too', async () => {
    const { testbed, ada, after } = await newcomer()
    expect(await after('/cs give @s oak_log')).toBe('Win a battle')
    expect(ada.chat.at(-1)).toBe('✔ Gather wood')
    testbed.restart()
    const back = await testbed.join()
    testbed.tick(SECOND)
    expect(JOURNEY.of(back.player).goalsMet).toEqual(['starter', 'wood'])
    expect(praise(back)).toEqual([])
    expect(back.chat.at(-1)).toMatch(/^Welcome back\. Next: Win a battle/)
  })

  test('a save from before there were goals gets no burst of praise', async () => {
    const { testbed, ada, after, beat } = await newcomer()
    beat('button_isle')
    await after('/cs creature @s tuftle 12', '/cs give @s oak_log')
    JOURNEY.of(ada.player).goalsMet = []
    knownItemsOf(ada.player).clear()
    testbed.leave(ada)
    const back = await testbed.join()
    testbed.tick(SECOND)
    expect(praise(back)).toEqual([])
    expect(sidebar(back)).toContain('Travel to Southwold')
  })

  test('lead to a guardian that another player has just beaten', async () => {
    const { testbed, after, beat } = await newcomer()
    beat('button_isle')
    noteWin(testbed.game, 'someone else', { id: 'southwold' })
    expect(await after('/cs creature @s tuftle 16', '/cs tp southwold')).toBe('Beat Alpha Thunderam')
  })

  test('go by the strength of the team, and not by the first guardian that it skipped', async () => {
    const { testbed, ada, after, beat } = await newcomer()
    expect(await after('/cs creature @s tuftle 30')).toBe('Travel to Lush Caves')
    beat('button_isle')
    expect(await after('/cs creature @s tuftle 54', '/cs creature @s tuftle 3')).toBe('Get gear for the cold')
    expect((await testbed.say(ada, '/cs guide')).join()).not.toMatch(
      /Travel to Southwold|After that: Southwold|cs raid/,
    )
    expect(await after('/cs creature @s tuftle 90')).toBe('Travel to Deep Dark')
  })

  test('send no team into a hazard that is too weak for it, or has lost its gear', async () => {
    const { ada, after, beat } = await newcomer()
    beat(...ALL.filter((id) => id !== 'mangrove_mire'))
    expect(await after()).toBe('Train to Lv 26')
    expect(await after('/cs creature @s tuftle 26')).toBe('Get Mire Waders')
    expect(await after('/cs give @s mire_waders')).toBe('Travel to Mangrove Mire')
    ada.player.inventory.slots.fill(undefined)
    expect(await after()).toBe('Get Mire Waders')
  })

  test('ask for what gear still lacks, and only from a guardian that is there', async () => {
    const { testbed, ada, after, beat } = await newcomer()
    const { game } = testbed
    const next = async () => (await testbed.say(ada, '/cs guide'))[0]
    beat(...ALL.filter((id) => !['frostpeak', 'deep_dark'].includes(id)))
    await after('/cs creature @s tuftle 50', '/cs give @s white_wool 24', '/cs give @s goat_fur 8')
    expect(await next()).toMatch(/Get gear for the cold, \d+ blocks east.* Beat Alpha \w+ for 2 Heat Rock/)
    noteWin(game, ada.uuid, { id: 'northwood' })
    expect(await next()).toMatch(/Travel to Deep Dark/)
    expect((await testbed.say(ada, '/cs guide frostpeak')).join()).toMatch(/guardian of Northwood \(back in [45]h/)
  })

  test('lead a winner to the ending, and never to a floor that is beneath them', async () => {
    const { testbed, ada, after, beat } = await newcomer()
    beat(...ALL.filter((id) => id !== 'southwold'))
    expect(await after('/cs creature @s tuftle 60')).toBe('Beat Awakened Islewarden')
    const ending = ENDING.of(ada.player)
    ending.isChampion = true
    expect(await after()).toBe('Catch Islewarden')
    ending.hasLegendary = true
    expect(await after()).toBe('Beat Alpha Thunderam')
    beat(...ALL)
    expect(await after()).toMatch(/^Beat Elder /)
    ending.ranks = ALL.map((id) => [id, 1])
    expect(await after()).toBe('Train to Lv 67')
    ending.ranks = ALL.map((id) => [id, 3])
    expect(await after()).toBeUndefined()
    expect(sidebar(ada)).toContain('Roam as you please')

    const rungs = rungsOf(shipped.raids)
    const levels = rungs.map((rung) => levelFor(floorSpec(shipped.raids, rung).danger, shipped.rules))
    const place = (LADDER.of(ada.player).floorsCleared = levels.findIndex((level) => level >= 55))
    expect(await after()).toBe(`Clear ${floorName(testbed.game, rungs[place])}`)
  })

  test("follow an operator's own zones, in a sidebar that stays narrow", async () => {
    const name = 'The Very Long Downs of Llanfairpwllgwyngyll'
    const edit = ({ zones }) => Object.assign(zones.at(-1), { name, levels: [3, 11], after: ['button_isle'] })
    const { ada, after, beat } = await newcomer(loadContent(configWith({ 'zones.json': edit })))
    beat('button_isle')
    expect(await after()).toBe(`Travel to ${name}`)
    expect(sidebar(ada).join(' ')).toContain(name)
    expect(await after('/cs tp deep_dark')).toBe('Train to Lv 11')
    expect(Math.max(...sidebar(ada).map(({ length }) => length))).toBe(SIDEBAR_WIDTH)
  })
})

test('finding the next goal does not put the zones in order again, until a reload', async () => {
  const { testbed } = await newcomer()
  const orders = () => [postsInOrder(testbed.game), zonesToTake(testbed.game)]
  const before = orders()
  expect(orders().map((order, index) => order === before[index])).toEqual([true, true])
  testbed.game.reload(shipped, testbed.strips.layout)
  expect(orders().map((order, index) => order === before[index])).toEqual([false, false])
})

describe('the sidebar', () => {
  test('shows the zone, the lead and the goal, with no numbers', async () => {
    const { ada } = await newcomer()
    expect(ada.chat.some((line) => line.startsWith('Welcome to the island, Ada!'))).toBe(true)
    expect(sidebar(ada)).toEqual([
      'Button Isle',
      'Wild Lv 2-10',
      'Budsnout Lv 5',
      expect.stringMatching(/^❤ (\d+)\/\1$/),
      '',
      'Win a battle',
      '/cs guide',
    ])
    expect(ada.packets('scoreboard_objective')).toMatchObject([{ action: 0, number_format: 0 }])
    expect(ada.packets('scoreboard_display_objective')).toMatchObject([{ position: 1 }])
  })

  test('sends only what changed, and nothing anew after a respawn', async () => {
    const { testbed, ada, after } = await newcomer()
    ada.forget()
    await after('/kill')
    ada.send('client_command', { actionId: 'perform_respawn' })
    await testbed.settle()
    await after()
    expect(ada.all.filter(({ name }) => name.includes('score'))).toEqual([])
    teamOf(ada.player)[0].level++
    await testbed.settle()
    expect(ada.packets('scoreboard_score').map(({ itemName }) => itemName)).toEqual(['row1', 'row2'])
  })

  test('names the floor in a raid, and drops the rows about the island', async () => {
    const { testbed, ada } = await newcomer()
    await testbed.say(ada, '/cs raid 0 1')
    for (let round = 0; round < 50 && !!ada.player.world.rules.isSaved; round++) {
      testbed.tick()
      await testbed.settle()
    }
    await testbed.settle()
    expect(sidebar(ada)[0]).toBe(`${shipped.raids.biomes[0].name} 1`)
    expect(sidebar(ada).slice(3).join(' ')).toBe(' Reach a portal to keep what you find')
    expect((await testbed.say(ada, '/cs guide')).join()).not.toMatch(/blocks/)
  })
})

describe('/cs guide', () => {
  test('tells anyone the goal, the guardian and the zone after', async () => {
    const testbed = new Testbed()
    const guest = await testbed.join('Guest', { isOperator: false })
    expect(await testbed.say(guest, '/cs guide')).toEqual([
      'Next: Choose a creature. /cs team opens the menu.',
      'Button Isle (Lv 2-10), where you stand',
      expect.stringMatching(/^ Guardian: Alpha Baaron Lv 12, 80 blocks south\. It drops 10 Orb/),
      expect.stringMatching(/^After that: Southwold \(Lv 8-16\), 3[89]0 blocks east\. \/cs guide southwold$/),
    ])
  })

  test('says what protects in a zone, how to make it and who drops it', async () => {
    const { testbed, ada } = await newcomer()
    expect((await testbed.say(ada, '/cs guide sunscorch')).slice(2)).toEqual([
      ' Against the heat, wear Hide Hood, Hide Tunic, Hide Leggings and Hide Boots, or have Fire Resistance.',
      ' Find 24 Leather, from wild creatures in Button Isle, Southwold or Westmarch.',
      ' Find 3 Icy Rock, from the guardian of Eastvale, Mangrove Mire or Dripstone.',
      expect.stringMatching(/^ Craft 8 Leather \+ Icy Rock → 8 Hoglin Hide; 5 Hoglin Hide → Hide Hood; /),
    ])
  })
})

test.each([
  [{ x: 0, y: 0, z: -102 }, '100 blocks north', '↓'],
  [{ x: -30, y: -50, z: 30 }, '40 blocks south-west, 50 down', '↗'],
  [{ x: 60, y: 5, z: 0 }, '60 blocks east', '←'],
  [{ x: 0, y: 0, z: 2 }, 'right here', '↑'],
])('the way to %j, for one who faces south', (to, words, arrow) => {
  const from = { x: 0, y: 0, z: 0, yaw: 720 }
  expect([wayTo(from, to), arrowTo(from, to)]).toEqual([words, arrow])
})

test('the way into a zone never ends short of its border', async () => {
  const testbed = new Testbed()
  const { player } = await testbed.join()
  const next = testbed.game.content.zones[1]
  for (let x = 100; x < 128; x += 0.7) {
    player.moveTo({ x, y: 64, z: 0.5 })
    expect(wayTo(player, entranceOf(testbed.game, next, player))).toMatch(/^\d+ blocks .*east$/)
  }
})
