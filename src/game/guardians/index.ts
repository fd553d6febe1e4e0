import { addCommands } from '../../commands/dispatcher'
import type { Zone } from '../../content/zones-schema'
import { distance } from '../../core/geometry'
import { addBossBars, type BossBar, healthBar } from '../../engine/boss-bars'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { addSystem } from '../../engine/systems'
import { colored } from '../../minecraft/text'
import { protectArea } from '../blocks/access'
import { GUARDIAN_COMMANDS } from './commands'
import { Guardian } from './guardian'
import { guardiansIn } from './posts'
import { WINS } from './waits'

declare module '../../engine/events' {
  interface GameEvents {
    /** The winners are UUIDs. */
    guardianBeaten: { zone: Zone; winners: readonly string[] }
  }
}

/** The Alpha that stands in each zone, and comes back for each winner after a wait. */
export function install(game: Game): void {
  const { events } = game
  const guardians = guardiansIn(game)
  game.saves.readAtLogin(WINS)
  addSystem(game, 'spawning', 'guardians', () => guardians.tick())
  addBossBars(game, guardianBars)
  // It needs room to fight.
  protectArea(game, "a guardian's ground", (at) =>
    guardians.posts.some(({ spot }) => distance(at, spot) <= game.rules.guardians.notice_distance),
  )
  events.during('reloaded', () => guardians.appoint())
  events.during(
    'playerDied',
    ({ player, source: { attacker } }) => attacker instanceof Guardian && attacker.onVictory(player),
  )
  events.before('catch', ({ mob, cancel }) => {
    if (mob instanceof Guardian) cancel(`${mob.name} is a guardian, and cannot be caught.`)
  })
  addCommands(game, GUARDIAN_COMMANDS)
}

function guardianBars(game: Game, player: Player): BossBar[] {
  if (player.world !== game.island) return []
  return guardiansIn(game)
    .present.filter((guardian) => distance(guardian.post.spot, player) <= game.rules.guardians.appear_distance)
    .map((guardian) => {
      const warning = guardian.cast ? colored('red', ` - ${guardian.cast.ability.name}! Leave the circle`) : ''
      return healthBar(guardian, [colored('gold', `${guardian.name} Lv ${guardian.post.level}`), warning])
    })
}
