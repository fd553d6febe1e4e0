import type { Game } from '../../../engine/game'
import { addBlockBehaviour, named } from '../../../engine/world/block-behaviours'
import { middleOfBlock } from '../../../engine/world/reach'
import { setProperties } from '../../../engine/world/set-block'
import { blockName, propertiesOf } from '../../../minecraft/block-states'
import { otherHalfOf } from '../support'

export const HINGED = /^(?!iron)\w+_(door|trapdoor|fence_gate)$/
const SOUNDS: Record<string, string> = { door: 'wooden_door', trapdoor: 'wooden_trapdoor', fence_gate: 'fence_gate' }

/** Doors, trapdoors and gates open and shut by hand. */
export function install(game: Game): void {
  addBlockBehaviour(game, {
    matches: named(HINGED),
    use(player, { world, at, state }) {
      const open = propertiesOf(state).open === 'false'
      for (const part of [at, ...(otherHalfOf(world, at, state) ?? [])])
        setProperties(game, world, part, { open }, { action: 'use', by: player.uuid })
      const name = `block.${SOUNDS[HINGED.exec(blockName(state))![1]!]!}.${open ? 'open' : 'close'}`
      game.events.emit('sound', { world, at: middleOfBlock(at), name, except: player })
      return true
    },
  })
}
