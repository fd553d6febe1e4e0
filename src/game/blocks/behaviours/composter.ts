import { SECOND } from '../../../core/time'
import type { Player } from '../../../engine/entities/player'
import type { Game } from '../../../engine/game'
import { addBlockBehaviour, named, type PlacedBlock } from '../../../engine/world/block-behaviours'
import { middleOfBlock } from '../../../engine/world/reach'
import { scheduleTick, setProperties } from '../../../engine/world/set-block'
import { propertiesOf, withProperties } from '../../../minecraft/block-states'
import { compostOddsOf } from '../../../minecraft/compost'
import { reworkBlock } from '../reworking'

const LEVEL = { full: 7, ready: 8 }
const RIPENS_IN = SECOND

/** Seven layers of plants rot into bone meal. */
export function install(game: Game): void {
  addBlockBehaviour(game, {
    matches: named(/^composter$/),
    use: (player, block) => (levelOf(block) === LEVEL.ready ? empty(game, player, block) : fill(game, player, block)),
    scheduledTick(block, cause) {
      if (levelOf(block) !== LEVEL.full) return
      setProperties(game, block.world, block.at, { level: LEVEL.ready }, cause)
      game.events.emit('sound', { world: block.world, at: middleOfBlock(block.at), name: 'block.composter.ready' })
    },
  })
}

function fill(game: Game, player: Player, block: PlacedBlock): boolean {
  const { inventory, uuid } = player
  const odds = inventory.held && compostOddsOf(inventory.held.item)
  if (!odds) return false
  const before = levelOf(block)
  if (before < LEVEL.full) {
    const rises = before === 0 || game.random.chance(odds)
    reworkBlock(game, player, block, withProperties(block.state, { level: before + Number(rises) }), {
      sound: rises ? 'block.composter.fill_success' : 'block.composter.fill',
      spends: inventory.slotIn('main'),
    })
  }
  if (levelOf({ state: block.world.blockHolding(block.at) }) === LEVEL.full)
    scheduleTick(game, block.world, block.at, RIPENS_IN, { action: 'use', by: uuid })
  return true
}

function empty(game: Game, player: Player, block: PlacedBlock): true {
  const rework = { sound: 'block.composter.empty', drops: [{ item: 'bone_meal', count: 1 }] }
  reworkBlock(game, player, block, withProperties(block.state, { level: 0 }), rework)
  return true
}

const levelOf = ({ state }: Pick<PlacedBlock, 'state'>): number => Number(propertiesOf(state).level)
