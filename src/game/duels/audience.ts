import { attachment } from '../../core/attachment'
import { distance } from '../../core/geometry'
import { formatCountdown } from '../../core/time'
import { type BossBar, timerBar } from '../../engine/boss-bars'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { colored } from '../../minecraft/text'
import { type Duel, duelOf, duelsIn } from './duel'
import type { Duellist } from './duellist'

/** Whoever is within this many of a duel's radii sees its bars and its news. */
const EARSHOT = 1.5

/** The duel that each player has asked to follow, from wherever they are. */
export const followedDuels = new WeakMap<Player, Duel>()

/** The ids of a duel's bars: one for each side, and its clock. */
const barIdsOf = attachment((_: Duel): number[] => [])

/** Their own, or else the one that they follow, or else one that is near. */
function duelShownTo(game: Game, player: Player): Duel | undefined {
  const duels = duelsIn(game)
  if (duels.size === 0) return undefined
  const followed = followedDuels.get(player)
  const chosen = duelOf(game, player) ?? (followed && duels.has(followed) ? followed : undefined)
  return chosen ?? [...duels].find((duel) => isInEarshot(game, duel, player))
}

/** The duellists too. */
export function audienceOf(game: Game, duel: Duel): Player[] {
  return [...game.players.values()].filter(
    (player) =>
      duel.sideOf(player) !== undefined || followedDuels.get(player) === duel || isInEarshot(game, duel, player),
  )
}

export function duelBars(game: Game, player: Player): BossBar[] {
  const duel = duelShownTo(game, player)
  if (!duel) return []
  const idOf = (index: number) => (barIdsOf(duel)[index] ??= game.nextEntityId())
  const { time_limit } = game.rules.duels
  const left = time_limit - Math.max(0, duel.ticksFought)
  return [
    ...duel.sides.map((side, index) => sideBar(idOf(index), side)),
    timerBar(idOf(duel.sides.length), `Duel ${formatCountdown(left)}`, left / time_limit),
  ]
}

/** Such as `Ada: Mossling Lv 50 ●●○`, with a dot for each of the team. */
function sideBar(id: number, { body, team, fighter }: Duellist): BossBar {
  const awake = team.filter(({ fainted }) => !fainted).length
  const title = [
    `${body.name}: `,
    fighter ? colored('aqua', `${fighter.name} Lv ${fighter.profile.level} `) : '',
    colored('green', '●'.repeat(awake)),
    colored('gray', '○'.repeat(team.length - awake)),
  ]
  return { id, kind: 'foe', title, fill: fighter ? fighter.health / fighter.maxHealth : 0 }
}

function isInEarshot(game: Game, { world, centre }: Duel, player: Player): boolean {
  return player.world === world && distance(player, centre) <= EARSHOT * game.rules.duels.radius
}
