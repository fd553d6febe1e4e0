import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { addBlockBehaviour, named, type PlacedBlock } from '../../engine/world/block-behaviours'
import { middleOfBlock } from '../../engine/world/reach'
import { maySetBlocks, setProperties } from '../../engine/world/set-block'
import { blockName, propertiesOf } from '../../minecraft/block-states'
import { opposite, sideAt } from '../../minecraft/directions'
import { HINGED, mechanismSound, opensByPower } from '../../minecraft/switches'
import { partsOfBlock } from '../claims/guards'
import { isPowered } from './power'

/** Doors, trapdoors and gates open and shut by hand, and by power. */
export function addHinges(game: Game): void {
  addBlockBehaviour(game, {
    matches: named(HINGED),
    use(player, block) {
      const { open: wasOpen, facing } = propertiesOf(block.state)
      const ahead = sideAt(player.yaw)
      const open = wasOpen === 'false'
      const swingsAway = open && blockName(block.state).endsWith('_gate') && facing === opposite(ahead)
      for (const part of partsOfBlock(block.world, block.at))
        setProperties(
          game,
          block.world,
          part,
          { open, ...(swingsAway && { facing: ahead }) },
          { action: 'use', by: player.uuid },
        )
      playSwing(game, block, open, player)
      return true
    },
  })
  addBlockBehaviour(game, {
    matches: opensByPower,
    neighbourChanged: (block, { by }) => followPower(game, block, by),
  })
}

/** It moves only when its power changes, so one that was shut by hand stays shut. */
export function followPower(game: Game, block: PlacedBlock, by?: string): void {
  const { world, at, state } = block
  const parts = partsOfBlock(world, at)
  const powered = parts.some((part) => isPowered(game, world, part))
  const was = propertiesOf(state)
  const cause = { action: 'power', by }
  if (was.powered === String(powered) || !maySetBlocks(game, world, parts, cause)) return
  for (const part of parts) setProperties(game, world, part, { powered, open: powered }, cause)
  if (was.open !== String(powered)) playSwing(game, block, powered)
}

function playSwing(game: Game, { world, at, state }: PlacedBlock, isOpen: boolean, except?: Player): void {
  const name = mechanismSound(state, isOpen ? 'open' : 'close')
  game.events.emit('sound', { world, at: middleOfBlock(at), name, except })
}
