import { rungsOf } from '../../content/raids/ladder'
import { difficultiesOf } from '../../content/waves/schedule'
import type { WaveStage } from '../../content/waves/waves-schema'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { type Advancement, chained } from '../advancements/registry'
import { standingOf } from '../duels/ratings'
import { hasCleared } from '../raids/ladder'
import { challengeName } from '../waves/challenge'
import { resultOf } from '../waves/progress'

const TAB = 'challenges'

/** A branch for the raid biomes, and one for each stage's difficulties. */
export function challengeAdvancements(game: Game): Advancement[] {
  const root: Advancement = {
    id: TAB,
    title: 'Challenges',
    description: 'Raids, stages and duels',
    icon: 'iron_sword',
    background: 'deepslate_bricks',
    progress: () => true,
  }
  const duel: Advancement = {
    id: 'duel',
    parent: TAB,
    title: 'Duellist',
    description: 'Win a rated duel',
    icon: 'golden_sword',
    progress: ({ uuid }) => standingOf(game, uuid).wins > 0,
  }
  const stages = [...game.content.waves.stages.values()].filter(({ available, endless }) => available && !endless)
  return [root, ...raidAdvancements(game), ...stages.flatMap(stageAdvancements), duel]
}

function raidAdvancements({ content: { raids } }: Game): Advancement[] {
  const rungs = rungsOf(raids)
  const biomes = raids.ladder.sizes.map(({ length }, biome) => {
    const { name } = raids.biomes[biome]!
    const places = rungs.flatMap((rung, place) => (rung.biome === biome ? place : []))
    return {
      id: `raid_${biome}`,
      title: name,
      description: `Clear every floor of ${name}`,
      icon: 'ender_eye',
      frame: 'goal' as const,
      steps: length,
      progress: (player: Player) => places.filter((place) => hasCleared(player, place)).length,
    }
  })
  return chained(TAB, biomes)
}

function stageAdvancements(stage: WaveStage): Advancement[] {
  const wins = difficultiesOf(stage).map((difficulty) => ({
    id: `stage/${stage.id}/${difficulty}`,
    title: challengeName(stage, difficulty),
    description: `Win ${stage.name} on ${difficulty}`,
    icon: 'goat_horn',
    progress: (player: Player) => (resultOf(player, stage, difficulty)?.wins ?? 0) > 0,
  }))
  return chained(TAB, wins)
}
