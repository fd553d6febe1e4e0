import { SECOND } from '../../../src/core/time'
import { damage } from '../../../src/engine/combat/damage'
import { Capture } from '../../../src/game/creatures/capture'
import { creaturesOf, teamOf } from '../../../src/game/creatures/trainer'
import { ENDING, isChampion, lastPostOf } from '../../../src/game/ending/progress'
import { finaleOf } from '../../../src/game/ending/trials'
import { noteWin } from '../../../src/game/guardians/waits'
import { loadContent } from '../../../src/game/load-content'
import { encounterOf } from '../../../src/game/runs/runs'
import { wordsIn } from '../../support/fake-client'
import { configWith } from '../../support/folders'
import { build, gather, slay } from '../../support/raiding'
import { carried, shipped, Testbed, wear } from '../../support/testbed'

async function enter(testbed, client, line) {
  await testbed.say(client, line)
  await build(testbed)
  testbed.tick(3.5 * SECOND)
  return encounterOf(testbed.game, client.player).foe
}

async function goHome(testbed, client) {
  testbed.tick(9 * SECOND)
  await testbed.settle()
  expect(client.player.world).toBe(testbed.game.island)
}

async function champion() {
  const testbed = new Testbed()
  const ada = await testbed.join()
  ENDING.of(ada.player).isChampion = true
  await testbed.say(ada, '/cs creature @s tuftle 62')
  await testbed.say(ada, '/effect give @s resistance infinite 4')
  return { testbed, ada }
}

test('the last guardian opens the final fight, and so does its trophy, even once it is lost', async () => {
  const testbed = new Testbed()
  const [ada, bo] = [await testbed.join('Ada', { isOperator: false }), await testbed.join('Bo')]
  const { game } = testbed
  expect(await testbed.say(ada, '/cs ending fight')).toEqual([expect.stringMatching(/is locked. Beat .* Deep Dark/)])
  expect(await testbed.say(ada, '/cs ending legendary')).toEqual([expect.stringMatching(/Win the final fight/)])
  noteWin(game, ada.uuid, lastPostOf(game).zone)
  expect(await testbed.say(ada, '/cs ending fight')).toEqual([])

  expect(finaleOf(game).lockOn(bo.player)).toBeDefined()
  await wear(testbed, bo, ['deep_trophy'])
  expect(wordsIn(bo.packets('open_window').at(-1).windowTitle)).toBe('The ending, and after')
  testbed.tick(SECOND)
  bo.player.inventory.slots.fill(undefined)
  expect(finaleOf(game).lockOn(bo.player)).toBeUndefined()
})

test('a first win crowns and pays those who had opened it and did their share, and nobody twice', async () => {
  const { testbed, party } = await gather(shipped, ['Ada', 'Bo', 'Cy'])
  const [ada, bo, cy] = party
  const { game } = testbed
  for (const { uuid } of [ada, cy]) noteWin(game, uuid, lastPostOf(game).zone)
  const foe = await enter(testbed, ada, '/cs ending fight')
  expect(foe.world).toBe(ada.player.world)
  damage(game, foe, foe.maxHealth / 2, { type: 'player_attack', attacker: bo.player })
  slay(foe, ada)
  await testbed.settle()
  expect(party.map(({ player }) => isChampion(player))).toEqual([true, false, false])
  expect(cy.chat).toContain('Ada has beaten Awakened Islewarden, and is now Champion of the Island!')
  expect(wordsIn(ada.packets('set_title_text').at(-1).text)).toBe('Champion of the Island')
  const prize = { ultra_orb: 16, exp_candy: 16 }
  expect(party.map((client) => carried(client))).toEqual([prize, {}, {}])

  testbed.restart({ how: 'crash' })
  const back = await testbed.join()
  slay(await enter(testbed, back, '/cs ending fight'), back)
  await goHome(testbed, back)
  expect(carried(back)).toEqual(prize)
  expect(back.chat.join()).not.toMatch(/is now Champion/)
})

test('a rematch is harder, has its phases in the arena, and pays once for each rank', async () => {
  const { testbed, ada } = await champion()
  const foe = await enter(testbed, ada, '/cs ending rematch southwold')
  expect([foe.name, foe.profile.level]).toEqual([expect.stringMatching(/^Elder /), 65])
  damage(testbed.game, foe, 0.65 * foe.maxHealth, { type: 'player_attack', attacker: ada.player })
  ada.forget()
  testbed.tick(SECOND)
  const { seals } = foe.bout.phase.shield
  expect(seals.map(({ overlay }) => overlay.blocks.length > 0)).toEqual([true, true])
  expect(ada.packets('block_change').length).toBeGreaterThan(0)
  for (const { centre } of seals) {
    ada.player.moveTo(centre)
    testbed.tick()
  }
  slay(foe, ada)
  await goHome(testbed, ada)
  expect(carried(ada)).toEqual({ exp_candy: 4 })
  expect((await enter(testbed, ada, '/cs ending rematch southwold')).name).toMatch(/^Ancient /)
})

test('the legendary is not lost to a knockout, and is caught once, even by one who leaves while the orb shakes', async () => {
  const { testbed, ada } = await champion()
  const { game } = testbed
  const first = await enter(testbed, ada, '/cs ending legendary')
  slay(first, ada)
  await goHome(testbed, ada)
  expect([carried(ada), teamOf(ada.player)[0].xp]).toEqual([{}, 0])

  const second = await enter(testbed, ada, '/cs ending legendary')
  expect(second.profile.traits).toEqual(first.profile.traits)
  expect(game.events.ask('catch', { player: ada.player, mob: second })).toBeFalsy()
  new Capture(game, ada.player, { id: 'ultra_orb', orb: 1000 }, second)
  testbed.tick()
  testbed.restart({ how: 'crash' })

  const back = await testbed.join()
  expect(creaturesOf(back.player).map(({ line }) => line)).toEqual(['tuftle', 'islewarden'])
  const third = await enter(testbed, back, '/cs ending legendary')
  expect(testbed.game.events.ask('catch', { player: back.player, mob: third }).reason).toMatch(/already caught/)
})

test("the ending makes do with an operator's files that lack its line and its prizes", () => {
  const content = loadContent(
    configWith({
      'creatures.json': ({ lines }) => delete lines.islewarden,
      'items.json': (file) => {
        delete file.items.lure_chime
        file.recipes = file.recipes.filter(({ result }) => result.item !== 'lure_chime')
      },
      'zones.json': ({ zones }) => delete zones.at(-1).guardian,
    }),
  )
  const { game } = new Testbed(content)
  expect(lastPostOf(game).zone.id).toBe('basalt_furnace')
  expect(finaleOf(game).plan.line.id).toBe('smeltsnout')
  expect(content.ending.record.totals.at(-1).reward).toEqual([{ item: 'ultra_orb', count: 10 }])
  const typo = ({ finale }) => (finale.drops = [{ item: 'ultra_orbs' }])
  expect(() => loadContent(configWith({ 'ending.json': typo }))).toThrow(/ending.json.*ultra_orbs/)
})
