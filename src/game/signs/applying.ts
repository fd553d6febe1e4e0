import type { Point } from '../../core/geometry'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { middleOfBlock } from '../../engine/world/reach'
import { hasWords, type Sign, type SignSide, type SignText } from '../../minecraft/signs'
import { changeSign, signAt } from './saved-signs'

interface Application {
  readonly change: Partial<Sign>
  readonly sound: string
}

/** Dye, ink or wax. Returns whether it changed the sign, which costs one of it. */
export function applyHeldItem(game: Game, player: Player, at: Point, side: SignSide): boolean {
  const { inventory, world, uuid, mode } = player
  const { held } = inventory
  const isVanilla = held && !held.found && game.content.items.get(held.item).isVanilla
  const application = isVanilla ? applicationOf(held.item, side, signAt(game, at)[side]) : undefined
  if (!held || !application) return false
  const isFree = mode === 'creative'
  const cost = isFree ? {} : { [held.item]: 1 }
  if (!changeSign(game, at, application.change, { action: 'use', by: uuid }, cost)) return false
  if (!isFree) inventory.useOne(inventory.slotIn('main'))
  game.events.emit('sound', { world, at: middleOfBlock(at), name: application.sound })
  return true
}

function applicationOf(item: string, side: SignSide, text: SignText): Application | undefined {
  const restyle = (style: Partial<SignText>, sound: string) => ({ change: { [side]: { ...text, ...style } }, sound })
  if (item === 'honeycomb') return { change: { isWaxed: true }, sound: 'item.honeycomb.wax_on' }
  if (!hasWords(text)) return undefined
  if (item === 'glow_ink_sac') return restyle({ isGlowing: true }, 'item.glow_ink_sac.use')
  if (item === 'ink_sac') return restyle({ isGlowing: false }, 'item.ink_sac.use')
  return item.endsWith('_dye') ? restyle({ color: item.replace('_dye', '') }, 'item.dye.use') : undefined
}
