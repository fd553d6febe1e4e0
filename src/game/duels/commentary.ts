import { distance } from '../../core/geometry'
import { SECOND } from '../../core/time'
import type { Mob } from '../../engine/entities/mob'
import { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { commandLink } from '../../engine/wording'
import { colored } from '../../minecraft/text'
import { audienceOf } from './audience'
import { type Duel, duelOf, type DuelResult } from './duel'
import { standingOf } from './ratings'

/** The share of the radius beyond which a duellist is warned. */
const NEAR_THE_EDGE = 0.75

/** Each follows the loser's name. */
const DEFEATS: Record<Exclude<DuelResult['reason'], 'called_off'>, string> = {
  knockout: 'has no creature left',
  time: 'had less health left when the time ran out',
  gave_up: 'gave up',
  logged_out: 'logged out',
  died: 'died',
  strayed: 'went too far away',
  no_creature: 'kept no creature out',
}

export const titleOfDuel = ({ sides }: Duel): string => sides.map(({ body }) => body.name).join(' against ')

export function announceStart(game: Game, duel: Duel): void {
  game.tellAll(audienceOf(game, duel), colored('gold', `A duel: ${titleOfDuel(duel)}!`))
  const terms = `Copies of your creatures fight, so it costs nothing. Stay within ${game.rules.duels.radius} blocks.`
  game.tellAll(playersOf(duel), colored('gray', `${terms} To give up: `), commandLink('/cs duel forfeit'))
}

/** Counts down, and warns a duellist who is about to lose by straying. */
export function prompt(game: Game, duel: Duel): void {
  const seconds = Math.ceil(-duel.ticksFought / SECOND)
  // The first tick of a duel is the one after it was agreed.
  const isNewSecond = duel.ticksFought % SECOND === 0 || duel.ticksFought === 1 - game.rules.duels.countdown
  if (!isNewSecond) return
  for (const to of playersOf(duel)) {
    if (seconds >= 0) {
      const title = colored('gold', seconds > 0 ? String(seconds) : 'Fight!')
      game.events.emit('title', { to, title, subtitle: titleOfDuel(duel) })
      game.events.emit('cue', { to, name: seconds > 0 ? 'block.note_block.hat' : 'block.bell.use' })
    } else if (distance(to, duel.centre) > NEAR_THE_EDGE * game.rules.duels.radius) {
      game.events.emit('title', { to, title: '', subtitle: colored('red', 'Turn back, or you lose the duel') })
    }
  }
}

/** Its own trainer has heard already. */
export function announceFaint(game: Game, mob: Mob): void {
  const duel = duelOf(game, mob)
  if (!duel) return
  const { body } = duel.sideOf(mob)!
  const others = audienceOf(game, duel).filter((player) => player !== body)
  game.tellAll(others, colored('yellow', `${body.name}'s ${mob.name} fainted!`))
}

export function announceResult(game: Game, duel: Duel, { winner, reason }: DuelResult): void {
  const audience = audienceOf(game, duel)
  if (reason === 'called_off') return game.tellAll(audience, colored('gray', 'The duel was called off.'))
  const news = winner
    ? `${winner.body.name} wins the duel: ${duel.rivalOf(winner).body.name} ${DEFEATS[reason]}.`
    : `The duel of ${titleOfDuel(duel)} is a draw.`
  game.tellAll(audience, colored('gold', news))
  for (const to of playersOf(duel)) {
    const hasWon = to === winner?.body
    const title = hasWon ? colored('gold', 'Victory') : colored('gray', winner ? 'Defeat' : 'Draw')
    game.events.emit('title', { to, title, subtitle: '' })
    if (hasWon) game.events.emit('cue', { to, name: 'ui.toast.challenge_complete' })
  }
}

export function announceRating(game: Game, player: Player, gain: number): void {
  const { rating } = standingOf(game, player.uuid)
  const unchanged = `unchanged; one rival gives ${game.rules.duels.rating.most_from_one_rival} at most`
  const change = gain === 0 ? unchanged : `${gain > 0 ? '+' : ''}${gain}`
  game.tell(player, colored('gray', `Your rating: ${rating} (${change}). `), commandLink('/cs duel ladder'))
}

export const playersOf = ({ sides }: Duel): Player[] =>
  sides.map(({ body }) => body).filter((body) => body instanceof Player)
