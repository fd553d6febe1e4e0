import type { Item } from '../../../content/item-catalog'
import { SECOND } from '../../../core/time'
import { battleStateOf } from '../../../engine/entities/mob'
import type { Player } from '../../../engine/entities/player'
import type { Game } from '../../../engine/game'
import { addItemBehaviour } from '../../../engine/items/item-behaviours'
import { colored } from '../../../minecraft/text'
import { bodyOf } from '../companions'
import { profileOfMember } from '../team'
import { teamOf, TRAINER } from '../trainer'

/** Medicine heals a creature, cures it, or wakes one that has fainted. */
export function install(game: Game): void {
  addItemBehaviour(game, {
    matches: ({ mends, revives, cures }) => Boolean(mends ?? revives ?? cures),
    worksOnMobs: true,
    use: (player, slot, item) => giveMedicine(game, player, slot, item),
  })
}

/** It goes to the first in the team that needs it, and is kept if none does, or if the last was too recent. */
function giveMedicine(game: Game, player: Player, slot: number, { name, mends, revives, cures }: Item): void {
  for (const creature of teamOf(player)) {
    const profile = profileOfMember(game, creature)
    const share = (creature.fainted ? revives : mends) ?? 0
    const helps = profile && share > 0 && (creature.fainted || Math.ceil(creature.health) < profile.maxHealth)
    const state = battleStateOf(creature)
    if (!profile || !(helps || (cures && state.isAiling))) continue
    const wait = claimDose(game, player)
    if (wait > 0) {
      const rule = `A fight allows one medicine every ${game.rules.battle.medicine_every / SECOND}s`
      return game.tell(player, colored('gray', `${rule}. You can use your ${name} in ${Math.ceil(wait / SECOND)}s.`))
    }
    const verb = creature.fainted ? 'woke up' : helps ? 'was healed' : 'was cured'
    if (cures) state.cure()
    creature.health = Math.min(profile.maxHealth, creature.health + share * profile.maxHealth)
    creature.fainted = false
    player.inventory.useOne(slot)
    game.burst(bodyOf(player, creature), 'heart', 5)
    game.playSound(player, 'block.amethyst_block.chime')
    const health = `${Math.ceil(creature.health)}/${profile.maxHealth}`
    return game.tell(player, colored('green', `${profile.name} ${verb}, and has ${health} health.`))
  }
  const need = mends ? 'is both hurt and awake' : revives ? 'has fainted' : 'has a status or a lowered stat'
  game.tell(player, colored('gray', `No creature in your team ${need}.`))
}

/** Returns the ticks that they must still wait. If none, the next wait begins. */
function claimDose(game: Game, player: Player): number {
  if (!player.isInFight) return 0
  const trainer = TRAINER.of(player)
  const wait = (trainer.dosedAt ?? -Infinity) + game.rules.battle.medicine_every - player.playtime
  if (wait > 0) return wait
  trainer.dosedAt = player.playtime
  return 0
}
