import { offset } from '../../../src/core/geometry'
import { MINUTE, SECOND } from '../../../src/core/time'
import { ARMOR, HOTBAR } from '../../../src/engine/items/inventory'
import { companionOf } from '../../../src/game/creatures/companions'
import { guardiansIn } from '../../../src/game/guardians/posts'
import { attack } from '../../../src/game/melee/melee'
import { strikeFromAfar } from '../../../src/game/ranged/fair-shots'
import { Sandbox } from '../../../src/tools/simulate/sandbox'
import { raise, Trainer } from '../../../src/tools/simulate/trainer'
import { shipped } from '../../support/testbed'

const PLACES = { 'beside it': [3, 0], 'on a pillar': [10, 12], 'beyond its leash': [25, 0] }

/** In diamond, with six creatures that are 5 levels above the band, and never a step. */
function winsStandingStill(zone, [away, up], hasBow = false) {
  const sandbox = new Sandbox({ ...shipped, zones: [zone], species: {} }, zone, 1)
  const { game, player } = sandbox
  const lines = [...shipped.starters.lines, ...shipped.starters.lines].map((id) => shipped.lines.get(id))
  new Trainer(sandbox, []).startAfresh(lines.map((line) => raise(line, zone.levels[1] + 5, shipped)))
  for (const [slot, piece] of ['helmet', 'chestplate', 'leggings', 'boots'].entries())
    player.inventory.slots[ARMOR + slot] = { item: `diamond_${piece}`, count: 1 }
  player.inventory.slots[HOTBAR] = { item: 'iron_sword', count: 1 }
  const { spot } = guardiansIn(game).posts[0]
  sandbox.approach(spot, 3)
  for (let tick = 0; tick < SECOND; tick++) sandbox.tick()
  const [guardian] = guardiansIn(game).present
  attack(game, player, guardian.id)
  while (guardian.target !== companionOf(player)) sandbox.tick()
  player.moveTo(offset(spot, -away, up, 0))
  for (let tick = 0; tick < 2 * MINUTE && player.isAlive && guardian.bout && guardian.isAlive; tick++) {
    const foe = guardian.bout.phase?.herd?.standing[0] ?? guardian
    companionOf(player)?.attack(foe)
    if (game.every(SECOND) && hasBow) strikeFromAfar(game, player, foe, { amount: 9, type: 'arrow', from: player })
    else if (game.every(SECOND)) attack(game, player, foe.id)
    sandbox.tick()
  }
  return guardian.health <= 0
}

test.each(shipped.zones)("$name's guardian is not beaten by standing still", (zone) => {
  expect(Object.keys(PLACES).filter((place) => winsStandingStill(zone, PLACES[place]))).toEqual([])
})

test.each(shipped.zones)("$name's guardian is not beaten by an archer who stands still", (zone) => {
  const places = { ...PLACES, 'a bowshot away': [20, 0], 'on a low pillar': [6, 4] }
  expect(Object.keys(places).filter((place) => winsStandingStill(zone, places[place], true))).toEqual([])
})

test('one with no phases, whose specials all go for its foe, is beaten from beside it and from a pillar', () => {
  const [first] = shipped.zones
  const zone = { ...first, guardian: { ...first.guardian, health_multiplier: 2, specials: undefined, phases: [] } }
  expect(['beside it', 'on a pillar'].map((place) => winsStandingStill(zone, PLACES[place]))).toEqual([true, true])
})
