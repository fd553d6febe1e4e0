import type { Game } from '../../engine/game'
import { addPlayerSystem, addSystem } from '../../engine/systems'
import { addBerryPicking } from './berry-picking'
import { addBoneMeal } from './bone-meal'
import { findFields } from './found-fields'
import { Grower } from './grower'
import { addOutgrowthCollapse } from './outgrowth'
import { addStemRelease } from './plants/stems'
import { addTilling } from './tilling'

/** Hoes, crops, trees and all else that grows, whether or not anyone is near. */
export function install(game: Game): void {
  const grower = new Grower(game)
  addSystem(game, 'blocks', 'growth', () => grower.tick())
  addPlayerSystem(game, 'blocks', 'growth', findFields)
  game.events.during('blockChanged', (change) => {
    if (change.world === game.island) grower.noteChange(change)
  })
  for (const add of [addTilling, addBoneMeal, addBerryPicking, addStemRelease, addOutgrowthCollapse]) add(game)
}
