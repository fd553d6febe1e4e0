import { flatDistance } from '../../core/geometry'
import { Mob } from '../../engine/entities/mob'
import { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { blockName } from '../../minecraft/block-states'
import { countStatistic } from './statistics'

/** A client shows distances from centimetres, and damage from tenths of a point. */
const PER_BLOCK = 100
const PER_POINT = 10

/** Keeps the counts of the client's statistics screen. What a player's creature does counts as theirs. */
export function countVanillaStatistics({ events }: Game): void {
  events.during('playerMoved', ({ player, from }) => {
    const statistic = player.isSneaking ? 'crouch_one_cm' : player.isSprinting ? 'sprint_one_cm' : 'walk_one_cm'
    const blocks = flatDistance(from, player)
    if (blocks > 0) countStatistic(player, statistic, blocks * PER_BLOCK)
  })
  events.during('damaged', ({ victim, source, lost }) => {
    const dealer = source.attacker?.playerBehind
    if (dealer?.isOnline) countStatistic(dealer, 'damage_dealt', lost * PER_POINT)
    if (victim instanceof Player) countStatistic(victim, 'damage_taken', lost * PER_POINT)
  })
  events.during('mobDied', ({ mob, source }) => {
    const victor = source.attacker?.playerBehind
    if (!victor?.isOnline) return
    countStatistic(victor, 'mob_kills')
    countStatistic(victor, `killed:${mob.profile.model}`)
  })
  events.during('playerDied', ({ player, source: { attacker } }) => {
    countStatistic(player, 'deaths')
    if (attacker?.playerBehind?.isOnline) countStatistic(attacker.playerBehind, 'player_kills')
    else if (attacker instanceof Mob) countStatistic(player, `killed_by:${(attacker as Mob).profile.model}`)
  })
  events.during('blockBroken', ({ player, state }) => player && countStatistic(player, `mined:${blockName(state)}`))
  events.during('itemCrafted', ({ player, stack }) => countStatistic(player, `crafted:${stack.item}`, stack.count))
  events.during('itemPickedUp', ({ by, stack }) => countStatistic(by, `picked_up:${stack.item}`, stack.count))
  events.during('playerLeaving', ({ player }) => countStatistic(player, 'leave_game'))
}
