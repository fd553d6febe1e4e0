import { offset } from '../../../core/geometry'
import type { Game } from '../../../engine/game'
import { addBlockBehaviour, named, type PlacedBlock } from '../../../engine/world/block-behaviours'
import { middleOfBlock } from '../../../engine/world/reach'
import { type BlockState, propertiesOf, withProperties } from '../../../minecraft/block-states'
import { isAir } from '../../../minecraft/block-traits'
import { towards } from '../../../minecraft/directions'
import { registry } from '../../../minecraft/registry'
import { reworkBlock } from '../reworking'

const NOTES = 25
const MIDDLE_NOTE = 12

/** By the name of the block underneath. The first match counts. */
const INSTRUMENTS: [RegExp, string][] = [
  [/^gold_block$/, 'bell'],
  [/^clay$/, 'flute'],
  [/^packed_ice$/, 'chime'],
  [/_wool$/, 'guitar'],
  [/^bone_block$/, 'xylophone'],
  [/^iron_block$/, 'iron_xylophone'],
  [/^soul_sand$/, 'cow_bell'],
  [/^pumpkin$/, 'didgeridoo'],
  [/^emerald_block$/, 'bit'],
  [/^hay_block$/, 'banjo'],
  [/^glowstone$/, 'pling'],
  [/sand$|gravel$|_concrete_powder$/, 'snare'],
  [/glass|^(sea_lantern|beacon)$/, 'hat'],
]
/** For the rest, the tool that digs a block tells wood from stone. */
const BY_MATERIAL: Record<string, string> = { 'mineable/axe': 'bass', 'mineable/pickaxe': 'basedrum' }

/** A right click tunes a note block, and a left click plays it. */
export function install(game: Game): void {
  const matches = named(/^note_block$/)
  addBlockBehaviour(game, {
    matches,
    use(player, block) {
      const state = withProperties(block.state, { note: (noteOf(block.state) + 1) % NOTES })
      if (reworkBlock(game, player, block, state, {})) play(game, { ...block, state })
      return true
    },
  })
  game.events.during('blockStruck', (block) => {
    if (matches(block.state)) play(game, block)
  })
}

function play(game: Game, { world, at, state }: PlacedBlock): void {
  if (!isAir(world.blockHolding(towards(at, 'up')))) return
  const { name, material = '' } = registry.blocksByStateId[world.blockHolding(towards(at, 'down'))]!
  const instrument = INSTRUMENTS.find(([names]) => names.test(name))?.[1] ?? BY_MATERIAL[material] ?? 'harp'
  const pitch = 2 ** ((noteOf(state) - MIDDLE_NOTE) / 12)
  game.events.emit('sound', { world, at: middleOfBlock(at), name: `block.note_block.${instrument}`, pitch })
  game.events.emit('particles', { world, at: [offset(at, 0.5, 1.2, 0.5)], name: 'note' })
}

const noteOf = (state: BlockState): number => Number(propertiesOf(state).note)
