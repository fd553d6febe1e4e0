import { remembered } from '../../core/collections'
import { SECOND } from '../../core/time'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import type { BlockState } from '../../minecraft/block-states'
import { type ChunkPosition, chunksAround } from '../../world/chunk-area'
import type { Column } from '../../world/chunks/column'
import { SECTION_CELLS, stateIn } from '../../world/chunks/section'
import { chunkKey } from '../../world/terrain'
import { growthTime } from './clock'
import { fieldsIn, placeOf } from './fields'
import { growthOf } from './plants'

const searched = new WeakSet<Column>()

const isCultivated = remembered((state: BlockState) => growthOf(state)?.isCultivated ?? false)

/** Finds the crops that no player was seen to plant: those of an imported world, and of one from before things grew. */
export function findFields(game: Game, player: Player): void {
  const { island } = game
  if (player.world !== island || !game.every(SECOND / 4, player)) return
  for (const chunk of chunksAround({ x: Math.floor(player.x) >> 4, z: Math.floor(player.z) >> 4 })) {
    const column = island.columns.get(chunkKey(chunk.x, chunk.z))
    if (!column || searched.has(column)) continue
    searched.add(column)
    return search(game, chunk, column)
  }
}

function search(game: Game, chunk: ChunkPosition, column: Column): void {
  const fields = fieldsIn(game)
  for (const [index, section] of column.data.sections.entries()) {
    if (!section.palette.some(isCultivated)) continue
    for (let cell = 0; cell < SECTION_CELLS; cell++) {
      if (!isCultivated(stateIn(section, cell))) continue
      const at = placeOf(chunk, index * SECTION_CELLS + cell)
      if (!fields.plantAt(at)) fields.sow(at, growthTime(game))
    }
  }
}
