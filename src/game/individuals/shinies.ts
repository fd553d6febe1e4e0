import { SECOND } from '../../core/time'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { colored } from '../../minecraft/text'
import type { Battler } from '../creatures/battler'
import { hasLine } from '../creatures/profile'

const SPARKS = 3

/** A wild shiny glows through walls, and those who might see it are told to look. */
export function revealShiny(game: Game, creature: Battler): void {
  if (!creature.profile.traits.isShiny) return
  creature.glows = true
  for (const player of creature.world.playersWithin(game.rules.spawning.distance[1], creature)) {
    game.tell(player, colored('gold', `Something glitters nearby: a shiny ${creature.name}!`))
    game.events.emit('cue', { to: player, name: 'block.amethyst_block.resonate' })
  }
}

/** Any shiny sparkles, wild or not. Each viewer is sent their own sparks, so one that nobody is near costs nothing. */
export function showSparkles(game: Game, viewer: Player): void {
  if (!game.every(SECOND, viewer)) return
  const { world } = viewer
  for (const mob of world.mobs.within(game.rules.catching.sighting_distance, viewer)) {
    if (!hasLine(mob.profile) || !mob.profile.traits.isShiny) continue
    const spread = mob.size.width / 2
    game.events.emit('particles', { world, at: [mob.middle], name: 'end_rod', count: SPARKS, spread, to: viewer })
  }
}
