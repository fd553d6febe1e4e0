import { offset } from '../../../src/core/geometry'
import { MINUTE, SECOND } from '../../../src/core/time'
import { HOTBAR } from '../../../src/engine/items/inventory'
import { recallCompanion } from '../../../src/game/creatures/companions'
import { teamOf, TRAINER } from '../../../src/game/creatures/trainer'
import { sharesOf } from '../../../src/game/creatures/victory'
import { WildCreature } from '../../../src/game/creatures/wild'
import { Sandbox } from '../../../src/tools/simulate/sandbox'
import { SHORTCUTS } from '../../../src/tools/simulate/shortcuts'
import { raise, Trainer } from '../../../src/tools/simulate/trainer'
import { shipped, Testbed } from '../../support/testbed'

const zoneOf = (zoneId) => shipped.zones.find(({ id }) => id === zoneId)
const teamAt = (level) => ['ripplet', 'mossling'].map((line) => raise(shipped.lines.get(line), level, shipped))

/** The whole server, in the shape of a sandbox. */
async function onServer(zone) {
  const testbed = new Testbed()
  const ada = await testbed.join()
  await testbed.say(ada, '/tp 0 64 60')
  const { game } = testbed
  const tick = () => (testbed.tick(), ada.forget())
  const approach = (place, blocks) => {
    recallCompanion(ada.player)
    ada.player.moveTo(offset(place, -blocks, 0, 0))
  }
  return { game, player: ada.player, zone, tick, approach, pass: (ticks) => testbed.tick(ticks) }
}

function meanOfBouts(sandbox) {
  const bouts = 6
  const trainer = new Trainer(sandbox, [])
  const mean = { wins: 0, seconds: 0, teamHealth: 0 }
  for (let bout = 0; bout < bouts; bout++) {
    const began = sandbox.game.now
    trainer.startAfresh(teamAt(20))
    mean.wins += Number(trainer.challenge())
    mean.seconds += (sandbox.game.now - began) / SECOND / bouts
    mean.teamHealth += teamOf(sandbox.player).reduce((sum, { health }) => sum + health, 0) / bouts
  }
  return mean
}

test('a guardian fight goes in a sandbox as it does on the whole server', async () => {
  const zone = zoneOf('button_isle')
  const real = meanOfBouts(await onServer(zone))
  const simulated = meanOfBouts(new Sandbox(shipped, zone, 1))
  expect([real.wins, simulated.wins]).toEqual([6, 6])
  expect(simulated.seconds / real.seconds).toBeCloseTo(1, 0.7)
  expect(simulated.teamHealth / real.teamHealth).toBeCloseTo(1, 0.7)
})

test.each(shipped.starters.lines)(
  'a newcomer with %s, a catch and a wooden sword can beat the first guardian',
  (id) => {
    const sandbox = new Sandbox(shipped, zoneOf('button_isle'), 1)
    const trainer = new Trainer(sandbox, [])
    sandbox.player.inventory.slots[HOTBAR] = { item: 'wooden_sword', count: 1 }
    const winsAt = (level) =>
      Array.from({ length: 8 }, () => {
        trainer.startAfresh([
          raise(shipped.lines.get(id), level, shipped),
          raise(trainer.sight().line, level - 3, shipped),
        ])
        return trainer.challenge('watching')
      }).filter(Boolean).length
    expect(winsAt(10)).toBeGreaterThanOrEqual(4)
    expect(winsAt(5)).toBe(0)
  },
)

test.each([
  ['cycling_the_lead', 'several creatures', (credits) => credits[0].length >= 3],
  [
    'tagging_along',
    'both trainers',
    (credits) => credits.length === 2 && credits.every((creatures) => creatures.length),
  ],
])('in %s, %s do have a part in one foe', (id, _, isTrick) => {
  const { Stay, tricks } = SHORTCUTS.find((shortcut) => shortcut.id === id)
  const sandbox = new Sandbox(shipped, zoneOf('jungle'), 1)
  let tricked = 0
  sandbox.game.events.during('damaged', ({ victim }) => {
    if (!(victim instanceof WildCreature) || victim.health > 0) return
    const trainers = [...victim.contributions.keys()].map((uuid) => sandbox.game.players.get(uuid))
    if (isTrick(trainers.map((trainer) => sharesOf(victim, trainer)))) tricked++
  })
  new Stay(sandbox, { team: [...teamAt(18), ...teamAt(18)], route: [] }, 4, tricks).play(30 * MINUTE)
  expect(tricked).toBeGreaterThanOrEqual(3)
})

test('time that is passed heals exactly as time that is ticked', () => {
  const after = (spend) => {
    const sandbox = new Sandbox(shipped, zoneOf('jungle'), 1)
    const { player } = sandbox
    player.health = 4
    TRAINER.of(player).team = teamAt(20).map((creature) => ({ ...creature, health: 1 }))
    spend(sandbox, 20 * SECOND)
    return [player.health, ...teamOf(player).map(({ health }) => health)]
  }
  const passed = after((sandbox, ticks) => sandbox.pass(ticks))
  expect(passed).toEqual(after((sandbox, ticks) => Array.from({ length: ticks }, () => sandbox.tick())))
  expect(Math.min(...passed)).toBeGreaterThan(4)
})

test("a trainer has the best that earlier guardians dropped, under the zone's hazard gear", () => {
  const sandbox = new Sandbox(shipped, zoneOf('mangrove_mire'), 1)
  new Trainer(sandbox, ['button_isle', 'southwold', 'jungle'].map(zoneOf))
  const { held, worn } = sandbox.player.inventory
  expect([held.item, ...worn]).toEqual(['iron_sword', 'iron_helmet', 'iron_chestplate', 'iron_leggings', 'mire_waders'])
})

test("a guardian's own drops do not arm the next bout with it", () => {
  const sandbox = new Sandbox(shipped, zoneOf('button_isle'), 1)
  const trainer = new Trainer(sandbox, [])
  trainer.startAfresh(teamAt(30))
  expect(trainer.challenge()).toBe(true)
  expect(sandbox.player.inventory.slots.filter(Boolean)).toEqual([])
})
