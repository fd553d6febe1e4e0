import { sumOf } from '../../core/collections'
import { formatDuration } from '../../core/time'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { listStacks } from '../../engine/wording'
import { colored, type Text } from '../../minecraft/text'
import { awardXp } from '../creatures/victory'
import type { Guardian } from './guardian'
import { guardiansIn } from './posts'
import { awardWin } from './waits'

/** Blows that add up to a share exactly may come to a hair less. */
const ROUNDING = 1e-6

/** The UUIDs of those who could win: they are not waiting, and are within `radius` or have hurt it. */
export function contendersFor(guardian: Guardian, radius: number): string[] {
  const { world, post, contributions } = guardian
  const near = world.playersWithin(radius, post.spot).filter(({ canAct }) => canAct)
  const uuids = new Set([...near.map(({ uuid }) => uuid), ...contributions.keys()])
  return [...uuids].filter((uuid) => guardian.isReadyFor(uuid))
}

/** One who is still waiting may help, but not take the share that the others need for their drops. */
export function allowedDamage(game: Game, guardian: Guardian, trainer: Player, dealt: number): number {
  if (guardian.isReadyFor(trainer.uuid)) return dealt
  const contenders = contendersFor(guardian, game.rules.guardians.appear_distance)
  const reserved = sumOf(contenders, (uuid) => shortfallOf(game, guardian, uuid))
  const allowed = Math.min(dealt, Math.max(0, guardian.health - reserved))
  if (allowed < dealt) game.actionBar(trainer, `The rest of ${guardian.name} is for those who can earn its drops`)
  return allowed
}

/** A winner gets the drops, the XP and a wait, all together. Anyone else gets none of them, so it cannot be farmed. */
export function rewardWinners(game: Game, guardian: Guardian): void {
  const { post, contributions } = guardian
  const winners = [...contributions.keys()].filter(
    (uuid) => guardian.isReadyFor(uuid) && hasDoneShare(game, guardian, uuid),
  )
  for (const uuid of contributions.keys()) {
    const player = game.players.get(uuid)
    const hasWon = winners.includes(uuid)
    if (player) game.tell(player, hasWon ? praise(game, guardian) : consolation(game, guardian, player))
    if (!hasWon) contributions.delete(uuid)
  }
  for (const uuid of winners) awardWin(game, uuid, post.zone, post.drops)
  game.playSound(guardian, 'ui.toast.challenge_complete')
  awardXp(game, guardian)
  game.events.emit('guardianBeaten', { zone: post.zone, winners })
}

export function hasDoneShare(game: Game, guardian: Guardian, uuid: string): boolean {
  return shortfallOf(game, guardian, uuid) < ROUNDING
}

/** The damage that a player has yet to deal, to earn its drops. */
function shortfallOf(game: Game, { profile, contributions }: Guardian, uuid: string): number {
  return Math.max(0, profile.maxHealth * game.rules.guardians.reward_share - (contributions.get(uuid)?.damage ?? 0))
}

function praise(game: Game, { post: { name, zone, drops } }: Guardian): Text {
  const prize = drops.length > 0 ? ` You got ${listStacks(game, drops)}.` : ''
  return colored('gold', `You beat ${name}, the guardian of ${zone.name}!${prize}`)
}

function consolation(game: Game, { post }: Guardian, player: Player): Text {
  const wait = guardiansIn(game).ticksUntilBack(post, player)
  return colored(
    'gray',
    wait > 0
      ? `${post.name} fell with your help. You can earn from it again after ${formatDuration(wait)} of play.`
      : `${post.name} fell, but you did too little of the work to earn its drops. It will be back for you in a moment.`,
  )
}
