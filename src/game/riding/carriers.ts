import type { Zone } from '../../content/zones-schema'
import { sizeOf } from '../../engine/entities/mob-profile'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import type { CreatureProfile } from '../creatures/profile'
import { guardiansIn } from '../guardians/posts'
import { hasBeaten } from '../guardians/waits'

/** What a mount can do for its rider. */
export interface Talents {
  /** In blocks a second, at the usual speed stat. With no `air`, it cannot fly. */
  readonly speeds: { readonly land: number; readonly water: number; readonly air?: number }
  readonly dives: boolean
}

/** It goes by the form, so the small and the large of one form carry alike. */
export function canCarry({ rules }: Game, { form }: Pick<CreatureProfile, 'form'>): boolean {
  return rules.riding.enabled && sizeOf(form.model, form.scale).width >= rules.riding.min_width
}

export function talentsOf(game: Game, rider: Player, { habitat, form }: CreatureProfile): Talents {
  const { walker, swimmer, flyer, swimming_models } = game.rules.riding
  if (habitat === 'air') return { speeds: mayFly(game, rider) ? flyer : { ...flyer, air: undefined }, dives: false }
  const dives = habitat === 'water' || swimming_models.includes(form.model)
  return { speeds: dives ? swimmer : walker, dives }
}

export function mayFly(game: Game, player: Player): boolean {
  const zones = zonesThatOpenFlight(game)
  return game.rules.riding.flight_from_level === 0 || zones.some((zone) => hasBeaten(player, zone))
}

/** A win over any one of their guardians does it. Where no guardian's zone reaches the level, the hardest will do. */
export function zonesThatOpenFlight(game: Game): Zone[] {
  const guarded = guardiansIn(game).posts.map(({ zone }) => zone)
  const hardest = Math.max(...guarded.map(({ levels }) => levels[1]))
  return guarded.filter(({ levels }) => levels[1] >= Math.min(hardest, game.rules.riding.flight_from_level))
}
