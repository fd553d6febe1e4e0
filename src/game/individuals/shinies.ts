import { attachment } from '../../core/attachment'
import { distance } from '../../core/geometry'
import { SECOND } from '../../core/time'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { colored } from '../../minecraft/text'
import type { Battler } from '../creatures/battler'
import { hasLine } from '../creatures/profile'
import { WildCreature } from '../creatures/wild'

const SPARKS = 3

/** The wild ones. */
export const shiniesIn = attachment((_: Game) => new Set<Battler>())

/** A wild shiny glows through walls, and those who might see it are told to look. */
export function revealShiny(game: Game, creature: Battler): void {
  if (!creature.profile.traits.isShiny) return
  creature.glows = true
  shiniesIn(game).add(creature)
  for (const player of creature.world.playersWithin(game.rules.spawning.distance[1], creature)) {
    const news = colored('gold', `Something glitters nearby: a shiny ${creature.name}!`)
    game.tell(player, news, colored('gray', ' The sidebar shows the way.'))
    game.events.emit('cue', { to: player, name: 'block.amethyst_block.resonate' })
  }
}

/** The nearest wild one. It is tracked beyond where it could have appeared, so that one who has walked on can turn back. */
export function shinyNear(game: Game, player: Player): Battler | undefined {
  return [...shiniesIn(game)]
    .filter(
      (shiny) =>
        shiny.isAlive && shiny.world === player.world && distance(shiny, player) <= 2 * game.rules.spawning.distance[1],
    )
    .sort((a, b) => distance(a, player) - distance(b, player))[0]
}

export function forgetGoneShinies(game: Game): void {
  const shinies = shiniesIn(game)
  for (const shiny of shinies) if (!shiny.isAlive) shinies.delete(shiny)
}

/** Any shiny sparkles, wild or not. Each viewer is sent their own sparks, so one that nobody is near costs nothing. */
export function showSparkles(game: Game, viewer: Player): void {
  if (!game.every(SECOND, viewer)) return
  const { world } = viewer
  for (const mob of world.mobs.within(game.rules.catching.sighting_distance, viewer)) {
    // Most are wild, and a wild one's glow tells at once.
    if (mob instanceof WildCreature && !mob.glows) continue
    if (!hasLine(mob.profile) || !mob.profile.traits.isShiny) continue
    const spread = mob.size.width / 2
    game.events.emit('particles', { world, at: [mob.middle], name: 'end_rod', count: SPARKS, spread, to: viewer })
  }
}
