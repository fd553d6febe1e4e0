import { SECOND } from '../../../core/time'
import { addEffect } from '../../../engine/combat/effects'
import { colored } from '../../../minecraft/text'
import type { HazardKind } from '../hazard-kind'

const poison: HazardKind = {
  name: 'poison',
  color: '#b0e060',
  warning: ({ name }) => colored('green', `The air of ${name} is thick with poison.`),
  timing: ({ poison: { warning, lasts } }) => ({ warning, forgotten_after: lasts }),
  // As often as can be, so that a cure is soon undone.
  interval: () => 1,
  affect(game, { player }) {
    const isWearingOff = (player.effects.get('poison')?.until ?? 0) - game.now <= SECOND
    if (isWearingOff) addEffect(game, player, 'poison', game.rules.hazards.poison.lasts)
  },
}

export const kinds = [poison]
