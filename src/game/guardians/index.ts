import { addCommands } from '../../commands/dispatcher'
import type { Zone } from '../../content/zones-schema'
import { distance } from '../../core/geometry'
import { addBossBars } from '../../engine/boss-bars'
import type { Game } from '../../engine/game'
import { addSystem } from '../../engine/systems'
import { addBlockOverlays } from '../../engine/world/block-overlays'
import { protectArea } from '../blocks/access'
import { GUARDIAN_COMMANDS } from './commands'
import { guardianBars, guardianOverlays } from './display'
import { Guardian } from './guardian'
import { HerdMember } from './herd'
import { guardiansIn } from './posts'
import { WINS } from './waits'

declare module '../../engine/events' {
  interface GameEvents {
    /** The winners are UUIDs. */
    guardianBeaten: { zone: Zone; winners: readonly string[] }
    guardianPhase: { zone: Zone; name: string }
  }
}

/** The Alpha that stands in each zone, and comes back for each winner after a wait. */
export function install(game: Game): void {
  const { events } = game
  const guardians = guardiansIn(game)
  game.saves.readAtLogin(WINS)
  addSystem(game, 'spawning', 'guardians', () => guardians.tick())
  addSystem(game, 'encounters', 'guardians', () => guardians.present.forEach(({ bout }) => bout?.tick()))
  addBossBars(game, guardianBars)
  addBlockOverlays(game, guardianOverlays)
  // It needs room to fight.
  protectArea(game, "a guardian's ground", (at) =>
    guardians.posts.some(({ spot }) => distance(at, spot) <= game.rules.guardians.notice_distance),
  )
  events.during('reloaded', () => guardians.appoint())
  events.during('playerDied', ({ player, source: { attacker } }) => {
    const victor = attacker instanceof HerdMember ? attacker.guardian : attacker
    if (victor instanceof Guardian && victor.isAlive) victor.onVictory(player)
  })
  events.before('catch', ({ mob, cancel }) => {
    if (mob instanceof Guardian) cancel(`${mob.name} is a guardian, and cannot be caught.`)
    if (mob instanceof HerdMember) cancel(`${mob.name} belongs to ${mob.guardian.name}, and cannot be caught.`)
  })
  addCommands(game, GUARDIAN_COMMANDS)
}
