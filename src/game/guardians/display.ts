import { distance } from '../../core/geometry'
import { type BossBar, healthBar } from '../../engine/boss-bars'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import type { BlockOverlay } from '../../engine/world/block-overlays'
import { colored, type Text } from '../../minecraft/text'
import type { PhasePlan } from '../../zones/guardian-rules'
import { effectiveness } from '../creatures/battle-rules'
import type { Guardian } from './guardian'
import { guardiansIn } from './posts'

export function guardianBars(game: Game, player: Player): BossBar[] {
  return guardiansNear(game, player).map(guardianBar)
}

export function guardianBar(guardian: Guardian): BossBar {
  return healthBar(guardian, [colored('gold', `${guardian.name} Lv ${guardian.post.level}`), newsOf(guardian)])
}

export function guardianOverlays(game: Game, player: Player): BlockOverlay[] {
  return guardiansNear(game, player).flatMap(({ bout }) => bout?.phase?.overlays ?? [])
}

/** To all who see its bar. The hint also goes in the chat, where it can be read again. */
export function announcePhase(game: Game, guardian: Guardian, { name, hint = '' }: PhasePlan): void {
  const { zone, spot } = guardian.post
  game.playSound(guardian, 'entity.ravager.roar')
  for (const player of guardian.world.playersWithin(game.rules.guardians.appear_distance, spot)) {
    game.events.emit('title', { to: player, title: '', subtitle: colored('red', name) })
    game.tell(player, colored('red', `${guardian.name}: ${name}! `), colored('yellow', hint))
  }
  game.events.emit('guardianPhase', { zone, name })
}

/** Otherwise a player would walk back and lose in the same way. */
export function adviceAfterLoss({ content }: Game, { name, profile, health, bout }: Guardian): Text {
  const banes = [...content.types.keys()].filter((type) => effectiveness(type, profile, content) > 1)
  const weakness = banes.length > 0 ? ` It is weak to ${banes.join(', ')}.` : ''
  const advice =
    bout?.phase?.plan.hint ?? 'Step out of its circles, call your creature out of them, and bring a fuller team.'
  return colored('gray', `${name} had ${Math.ceil((100 * health) / profile.maxHealth)}% left.${weakness} ${advice}`)
}

function guardiansNear(game: Game, player: Player): Guardian[] {
  if (player.world !== game.island) return []
  const { appear_distance } = game.rules.guardians
  return guardiansIn(game).present.filter(({ post }) => distance(post.spot, player) <= appear_distance)
}

/** What matters most right now. */
function newsOf({ cast, bout }: Guardian): Text {
  const phase = bout?.phase
  if (cast?.circles.length) return colored('red', ` - ${cast.ability.name}! Leave the circle`)
  if (!phase) return ''
  if (phase.shield?.isUp) return colored('aqua', ` - Shielded: ${phase.shield.advice}`)
  if (phase.shield?.isStaggering) return colored('green', ' - Staggered! Strike now')
  return phase.isHealing ? colored('aqua', ' - Healing: beat its herd') : colored('yellow', ` - ${phase.plan.name}`)
}
