import { z } from 'zod'
import { SECOND } from '../../core/time'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { PlayerCooldown } from '../../engine/player-cooldown'
import { playerData } from '../../engine/saving/saved-data'
import { colored } from '../../minecraft/text'
import { hazardLabel } from '../../zones/labels'
import { companionOf } from '../creatures/companions'
import { threatTo } from '../hazards/exposure'
import { setShelter, shelterOf } from '../hazards/protection'

/** The share of their shelter that a trainer has used. It is theirs, so a team of such creatures lasts no longer than one. */
export const SHELTER = playerData({ name: 'shelter', schema: z.object({ spent: z.number().default(0) }).prefault({}) })

const WARNING = 10 * SECOND

const news = new PlayerCooldown(WARNING)

/** The creature that is out keeps a hazard from its trainer for a while. The time comes back only out of all hazards. */
export function tendShelter(game: Game, player: Player): void {
  if (!game.every(SECOND, player)) return
  const state = SHELTER.of(player)
  const hazard = threatTo(game, player)
  const out = companionOf(player)
  const perk = hazard && out?.isAlive && out.profile.perks.find(({ shelters }) => shelters?.hazard === hazard.kind)
  const wasSheltered = shelterOf(player) !== undefined
  setShelter(player, undefined)
  if (!hazard) state.spent = Math.max(0, state.spent - SECOND / game.content.traits.shelter_returns_in)
  if (!perk) return

  const { lasts } = perk.shelters!
  const seconds = Math.round(((1 - state.spent) * lasts) / SECOND)
  const words = (verb: string) => `${out.name} ${verb} the ${hazardLabel(hazard)} from you`
  if (seconds <= 0)
    return wasSheltered ? game.tell(player, colored('red', `${words('can no longer keep')}.`)) : undefined
  state.spent = Math.min(1, state.spent + SECOND / lasts)
  setShelter(player, { kind: hazard.kind, by: out.name })
  if (seconds === WARNING / SECOND || (!wasSheltered && news.admits(game, player)))
    game.tell(player, colored('aqua', `${words('keeps')}, for ${seconds}s more.`))
}
