import type { Game } from '../../engine/game'
import type { WorldRules } from '../../engine/world/world-rules'
import { toPoints } from './power'

/** An instance is made for one party, and is gone with all that is in it when they are. */
export function instanceRules(game: Game): WorldRules {
  return {
    isSaved: false,
    isEditable: false,
    hasZones: false,
    // A run is a test of arms, and not of the larder.
    hasHunger: false,
    hasBorder: false,
    keepsLoot: true,
    adjustWeapon(weapon) {
      const { raids, rules } = game.content
      const { attack, hits_per_second } = raids.power.player
      const beyondFist = weapon ? weapon.damage - rules.trainers.fist.damage : 0
      return {
        damage: toPoints(attack, raids) + beyondFist,
        hits_per_second: weapon?.hits_per_second ?? hits_per_second,
      }
    },
  }
}
