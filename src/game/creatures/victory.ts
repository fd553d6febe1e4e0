import { colored } from '../../minecraft/text'
import { pressureShare, xpGained } from '../../zones/level-pressure'
import type { Game } from '../game'
import { give } from '../items/mail'
import { listStacks } from '../wording'
import type { Actor } from './actor'
import { gainXp } from './team'
import type { WildCreature } from './wild'

/** Every creature that took part and still stands gains, under the pressure of the zone that its trainer is in. */
export function awardXp(game: Game, beaten: Actor): void {
  for (const [uuid, { creatures }] of beaten.contributions) {
    const trainer = game.players.get(uuid)
    if (!trainer) continue
    const zone = game.tagOf(trainer)?.zone
    const standing = trainer.team.filter(({ line, fainted }) => !fainted && game.content.lines.has(line))
    for (const creature of standing.filter((member) => creatures.has(member))) {
      const share = zone ? pressureShare(creature.level, zone, game.layout.data.level_pressure) : 1
      const remark = zone && share < 1 ? ` (level pressure: only ${Math.round(share * 100)}% in ${zone.name})` : ''
      gainXp(
        game,
        trainer,
        creature,
        xpGained(beaten.profile.xp, game.rules.growth.xp_rate, share),
        colored('gray', remark),
      )
    }
  }
}

/** They go to the trainer who did the most. */
export function awardWildDrops(game: Game, beaten: WildCreature): void {
  const uuid = beaten.mainOpponent
  const drops = [...beaten.profile.line.drops, ...beaten.zone.signature_drops].filter(({ chance }) =>
    game.random.chance(chance),
  )
  if (uuid === undefined || drops.length === 0) return
  const winner = game.players.get(uuid)
  if (winner) game.tell(winner, colored('gray', `${beaten.name} left ${listStacks(game, drops)}.`))
  give(
    game,
    uuid,
    drops.map(({ item, count }) => ({ item, count })),
  )
  game.mustSave = true
}
