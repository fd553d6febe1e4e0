import type { Item } from '../../content/item-catalog'
import { SECOND } from '../../core/time'
import { colored } from '../../minecraft/text'
import type { Game } from '../../engine/game'
import type { Player } from '../../engine/entities/player'
import { isInFight } from './battle'
import { burst } from './move-effects'
import { profileOfMember } from './team'

/** It goes to the first in the team that needs it, and is kept if none does, or if the last was too recent. */
export function giveMedicine(game: Game, player: Player, slot: number, { name, mends, revives }: Item): void {
  for (const creature of player.team) {
    const profile = profileOfMember(game, creature)
    const share = creature.fainted ? revives : mends
    if (!profile || !share || (!creature.fainted && Math.ceil(creature.health) >= profile.maxHealth)) continue
    const wait = claimDose(game, player)
    if (wait > 0) {
      const rule = `A fight allows one medicine every ${game.rules.battle.medicine_every / SECOND}s`
      return game.tell(player, colored('gray', `${rule}. You can use your ${name} in ${Math.ceil(wait / SECOND)}s.`))
    }
    const verb = creature.fainted ? 'woke up' : 'was healed'
    creature.health = Math.min(profile.maxHealth, creature.health + share * profile.maxHealth)
    creature.fainted = false
    player.inventory.useOne(slot)
    burst(game, player.companion?.creature === creature ? player.companion : player, 'heart', 5)
    game.playSound(player, 'block.amethyst_block.chime')
    const health = `${Math.ceil(creature.health)}/${profile.maxHealth}`
    return game.tell(player, colored('green', `${profile.name} ${verb}, and has ${health} health.`))
  }
  const need = mends ? 'is both hurt and awake' : 'has fainted'
  game.tell(player, colored('gray', `No creature in your team ${need}.`))
}

/** Returns the ticks that they must still wait. If none, the next wait begins. */
function claimDose(game: Game, player: Player): number {
  if (!isInFight(game, player)) return 0
  const wait = player.lastDosedAt + game.rules.battle.medicine_every - game.now
  if (wait > 0) return wait
  player.lastDosedAt = game.now
  return 0
}
