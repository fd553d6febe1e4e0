import type { Zone } from '../content/zones-schema'
import { attachment } from '../core/attachment'
import { offset } from '../core/geometry'
import type { Game } from '../engine/game'
import type { PlacedBlock } from '../engine/world/block-behaviours'
import type { BlockCause } from '../engine/world/block-cause'
import type { Gathering } from '../game/creatures/gathering'
import { creatureName } from '../game/creatures/roster'
import type { Creature } from '../game/creatures/trainer'
import type { Traits } from '../game/creatures/traits'
import { blockName, describeState, propertiesOf } from '../minecraft/block-states'
import type { BlockChangeCause, BlockView, CreatureView, TraitsView, ZoneView } from './types/views'
import type { GatheringView } from './types/weather'

// Copies of what does not move.

export const zoneView = attachment(({ id, name, levels, biomes, hazard }: Zone): ZoneView =>
  Object.freeze({
    id,
    name,
    levels: Object.freeze([levels[0], levels[1]] as const),
    biomes: Object.freeze([...biomes]),
    hazard: hazard && Object.freeze({ kind: hazard.kind }),
  }),
)

export function blockView(game: Game, { world, at, state }: PlacedBlock): BlockView {
  return {
    name: blockName(state),
    properties: propertiesOf(state),
    state: describeState(state),
    position: offset(at, 0, 0, 0),
    isOnIsland: world === game.island,
  }
}

export const causeView = ({ action, by }: BlockCause): BlockChangeCause => ({ action, by })

export function creatureView(game: Game, owner: string, creature: Creature): CreatureView {
  const { id, line, level, xp, health, fainted, nickname, held, firstTrainer, traits } = creature
  return {
    id,
    owner,
    line,
    name: creatureName(game, creature),
    level,
    xp,
    health,
    hasFainted: fainted,
    nickname,
    heldItem: held,
    firstTrainer: firstTrainer && { ...firstTrainer },
    traits: traits && traitsView(traits),
  }
}

export function traitsView({ nature, passive, ivs, size, isShiny }: Traits): TraitsView {
  return { nature, passive, ivs: { ...ivs }, size, isShiny: isShiny ?? false }
}

export function gatheringView({ kind, zone, line, at, endsAt }: Gathering): GatheringView {
  return { kind, zone: zoneView(zone), line: line.id, position: at && { ...at }, endsAt }
}
