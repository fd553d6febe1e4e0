import type { Move } from '../../content/move-schema'
import { SECOND } from '../../core/time'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import type { MenuButton } from '../../engine/items/window'
import { colored } from '../../minecraft/text'
import { creatureCard } from '../creatures/cards'
import { companionOf, cooldownEnd, type SentOut } from '../creatures/companions'
import { fieldTeamOf } from '../creatures/field-team'
import { moveCard } from '../creatures/move-card'
import { callBack, orderMove, sendIn, swapTo } from '../creatures/orders'
import { creatureName } from '../creatures/roster'
import { nextSwapAt, whyNoSwap } from '../creatures/swapping'
import { fieldLeadOf, profileOfMember, TEAM_SIZE } from '../creatures/team'
import type { Creature } from '../creatures/trainer'
import { aimOf, barOf } from './bar'
import { iconsFor } from './icons'

/** One order, on a number key. */
export interface Key {
  readonly button: MenuButton
  /** The tick at which its cooldown ends. */
  readonly readyAt?: number
  /** It has been pressed, and waits for its cooldown or for its foe to be in range. */
  readonly isPending?: boolean
  /** The move that it orders. */
  readonly move?: Move
  /** The moves of the creature that it swaps in. */
  readonly brings?: readonly Move[]
  /** It calls the creature back. */
  readonly recalls?: boolean
  /** Returns why it was refused, if it was. */
  press(): string | undefined
}

const MOVE_KEYS = 4
const CHOOSING_LASTS = 5 * SECOND
/** A second press within this is panic, and must not send the creature back into the circle. */
const DOUBLE_TAP = SECOND / 2

/** What the first six slots do just now. */
export function keysOf(game: Game, player: Player): (Key | undefined)[] {
  if (game.now < barOf(player).choosesUntil) return teamKeys(game, player)
  const companion = companionOf(player)
  const moves = companion ? moveKeys(game, companion) : []
  return [...padded(moves, MOVE_KEYS), companion && recallKey(game, companion), swapKey(game, player)]
}

function moveKeys(game: Game, companion: SentOut): Key[] {
  const { owner: player, profile, orders } = companion
  const moves = profile.moves.slice(-MOVE_KEYS)
  const icons = iconsFor(game, player, moves)
  return moves.map((move, index) => ({
    button: { ...moveCard(game, move), icon: icons[index]! },
    move,
    readyAt: cooldownEnd(companion, move),
    isPending: orders.next?.move === move,
    press: () => orderMove(game, player, move, aimOf(game, player)),
  }))
}

function recallKey(game: Game, { owner: player, target, orders }: SentOut): Key {
  const bar = barOf(player)
  if (target && !orders.isCalledBack) {
    return {
      button: button('lead', 'Call back', 'It runs behind you, and waits.'),
      recalls: true,
      press() {
        bar.calledBackAt = game.now
        return callBack(game, player)
      },
    }
  }
  return {
    button: button('target', 'Send in', 'It goes for the foe that glows.'),
    press: () => (game.now - bar.calledBackAt < DOUBLE_TAP ? undefined : sendIn(game, player, aimOf(game, player))),
  }
}

function swapKey(game: Game, player: Player): Key {
  return {
    button: button('ender_eye', 'Swap', 'Then press the number of a creature.'),
    readyAt: nextSwapAt(player),
    press() {
      const refusal = benchOf(game, player).length > 0 ? whyNoSwap(game, player) : 'You have no other creature'
      if (!refusal) barOf(player).choosesUntil = game.now + CHOOSING_LASTS
      return refusal
    },
  }
}

function teamKeys(game: Game, player: Player): (Key | undefined)[] {
  const stopChoosing = () => void (barOf(player).choosesUntil = 0)
  const members = benchOf(game, player).map((creature): Key => {
    const profile = profileOfMember(game, creature)
    const health = creature.fainted || !profile ? 0 : Math.ceil((100 * creature.health) / profile.maxHealth)
    const color = profile && health > 0 ? game.content.types.get(profile.types[0]!)!.color : 'dark_gray'
    const name = colored(color, `${creatureName(game, creature)} ${creature.fainted ? 'fainted' : `${health}%`}`)
    return {
      button: { ...creatureCard(game, creature), name },
      brings: creature.fainted ? [] : profile?.moves,
      press: () => swapTo(game, player, creature) ?? stopChoosing(),
    }
  })
  return [...padded(members, TEAM_SIZE - 1), { button: button('barrier', 'Cancel'), press: stopChoosing }]
}

const benchOf = (game: Game, player: Player): Creature[] =>
  fieldTeamOf(player).filter((creature) => creature !== fieldLeadOf(game, player))

const button = (icon: string, name: string, ...lore: string[]): MenuButton => ({ icon, name, lore })

const padded = (keys: readonly Key[], length: number): (Key | undefined)[] =>
  Array.from({ length }, (_, index) => keys[index])
