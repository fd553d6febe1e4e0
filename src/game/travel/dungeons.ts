import type { Content } from '../../content/content'
import { floorSpec } from '../../content/raids/ladder'
import type { GATE_SIGNS } from '../../content/travel-schema'
import { difficultiesOf } from '../../content/waves/schedule'
import type { WaveStage } from '../../content/waves/waves-schema'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import type { Material } from '../../world/arena/sculptor'
import { THEMES } from '../../world/arena/themes'
import { openHub } from '../raids/hub-menu'
import { noteBiomeGate } from '../raids/ladder'
import { levelFor } from '../runs/power'
import { noteStageGate } from '../waves/progress'
import { openDifficulties } from '../waves/stage-menu'

/** A raid biome or a stage, as its gate sees it. */
export interface Dungeon {
  /** It names the gate's site, and so never changes. */
  readonly id: string
  readonly name: string
  /** The level that it is meant for. */
  readonly level: number
  readonly materials: Record<(typeof GATE_SIGNS)[number], Material>
  /** That opens it to them. Returns whether its gate is new to them. */
  noteFound(player: Player): boolean
  showMenu(game: Game, player: Player): void
}

export function dungeonsOf(content: Content): Dungeon[] {
  const stages = [...content.waves.stages.values()]
  return [
    ...content.raids.biomes.map((_, biome) => raidBiome(content, biome)),
    ...stages.flatMap((stage, place) => (stage.available ? waveStage(content, stage, place) : [])),
  ]
}

function raidBiome({ raids, rules, travel }: Content, biome: number): Dungeon {
  const { name, tile_set, vault_tile_set, wall_tops, lamp } = raids.biomes[biome]!
  const posts = Object.keys(vault_tile_set?.walls ?? {}).length > 0 ? vault_tile_set!.walls : tile_set.walls
  return {
    id: `raid ${biome}`,
    name,
    level: levelFor(floorSpec(raids, { biome, floor: 1 }).danger, rules),
    materials: {
      '.': tile_set.grounds,
      '#': tile_set.walls,
      P: posts,
      '^': wall_tops,
      o: lamp,
      '%': travel.gate.raid_portal,
    },
    noteFound: (player) => noteBiomeGate(player, biome),
    showMenu: openHub,
  }
}

/** Every stage has all levels, so each later one goes by a harder difficulty, and their gates spread over the island. */
function waveStage({ waves, rules }: Content, stage: WaveStage, place: number): Dungeon {
  const difficulties = difficultiesOf(stage)
  const { danger } = waves.difficulties[difficulties[place] ?? difficulties.at(-1)!]
  const { road, wall, coping, lamp, gate } = THEMES[stage.arena]
  return {
    id: `stage ${stage.id}`,
    name: stage.name,
    level: levelFor(danger, rules),
    materials: { '.': road, '#': wall, P: gate.post, '^': coping, o: lamp, '%': gate.glow },
    noteFound: (player) => noteStageGate(player, stage),
    showMenu: (game, player) => openDifficulties(game, player, stage),
  }
}
