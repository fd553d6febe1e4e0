import type { Hazard } from '../../content/zones-schema'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { allOf } from '../../engine/wording'
import { capitalized } from '../../minecraft/text'
import type { Protection } from '../../zones/hazards'

export function protectionOf({ inventory, effects }: Player): Protection {
  return { worn: inventory.worn, effects }
}

export function describeProtection(game: Game, hazard: Hazard): string {
  const remedies = remediesFor(game, hazard)
  return remedies ? `To be safe, ${remedies}.` : 'Nothing protects from it.'
}

/** Such as `wear Hide Hood and Hide Boots, or have Fire Resistance`. Empty if nothing protects. */
export function remediesFor({ content }: Game, { gear, effect }: Hazard): string {
  const remedies = [
    gear.length > 0 && `wear ${allOf(gear.map((piece) => content.items.get(piece).name))}`,
    effect && `have ${effect.split('_').map(capitalized).join(' ')}`,
  ]
  return remedies.filter(Boolean).join(', or ')
}
