import type { Move } from '../../content/creatures-schema'
import { TOP_LEVEL } from '../../content/fields'
import { SECOND } from '../../core/time'
import { registry } from '../../minecraft/registry'
import { type Text, colored } from '../../minecraft/text'
import type { Game } from '../game'
import { openWindow } from '../items/open-windows'
import { type MenuButton, menu } from '../items/window'
import type { Player } from '../player'
import type { Creature } from '../saved'
import { profileOfMember, xpToNextLevel } from './team'

/** The two upper rows hold a page, and the third the ways on. */
export const PAGE_SIZE = 18
export const FOOTER = { previous: 18, left: 21, middle: 22, right: 23, next: 26 }

export type Buttons = (readonly [slot: number, button: MenuButton])[]

export function showMenu(game: Game, player: Player, title: string, buttons: Buttons): void {
  if (player.isAlive) openWindow(game, player, menu(player.inventory, title, new Map(buttons)))
}

export interface Listing<Entry> {
  readonly title: string
  readonly entries: readonly Entry[]
  readonly buttonOf: (entry: Entry) => MenuButton
  readonly back: MenuButton
}

/** Pages count from 0. One past the end shows the last. */
export function showPage<Entry>(game: Game, player: Player, listing: Listing<Entry>, wanted = 0): void {
  const { title, entries, buttonOf, back } = listing
  const pages = Math.max(1, Math.ceil(entries.length / PAGE_SIZE))
  const page = Math.min(wanted, pages - 1)
  const turn = (name: string, to: number) => link('arrow', name, () => showPage(game, player, listing, to))
  const shown = entries.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE)
  const buttons: Buttons = [...shown.map(buttonOf).entries(), [FOOTER.middle, back]]
  if (page > 0) buttons.push([FOOTER.previous, turn('Previous page', page - 1)])
  if (page < pages - 1) buttons.push([FOOTER.next, turn('Next page', page + 1)])
  showMenu(game, player, pages > 1 ? `${title} (${page + 1}/${pages})` : title, buttons)
}

export function link(icon: string, name: string, press: () => void, ...lore: Text[]): MenuButton {
  return { icon, name: colored('yellow', name), lore, press }
}

export function creatureCard(game: Game, creature: Creature): MenuButton {
  const { level, xp, health, fainted } = creature
  const profile = profileOfMember(game, creature)
  if (!profile) {
    return { icon: 'barrier', name: `${creature.line} Lv ${level}`, lore: ['This server does not know its line.'] }
  }
  const { name, line, maxHealth, attack, defense, moves } = profile
  const nextForm = line.forms.find((form) => form.level > level)
  const [nextMove] = Object.values(line.moves)
    .filter((learnedAt) => learnedAt > level)
    .sort((a, b) => a - b)
  const lore = [
    typeNames(game, line.types),
    fainted ? colored('red', 'Fainted') : `Health ${Math.ceil(health)}/${maxHealth}`,
    level < TOP_LEVEL && `XP ${xp}/${xpToNextLevel(game, level)}`,
    `Attack ${Math.round(attack)}, Defense ${Math.round(defense)}, Speed ${line.stats.speed}`,
    `Moves: ${moves.map((move) => move.name).join(', ')}`,
    nextMove !== undefined && colored('dark_gray', `Learns a move at Lv ${nextMove}`),
    nextForm !== undefined && colored('dark_gray', `Evolves at Lv ${nextForm.level}`),
  ]
  return {
    icon: fainted ? 'skeleton_skull' : iconOf(profile.model),
    name: colored('aqua', `${name} Lv ${level}`),
    lore: lore.filter((row) => row !== false),
  }
}

export function moveCard(game: Game, { name, type, power, range, cooldown }: Move): MenuButton {
  const { icon, color, strong_against, weak_against } = game.content.types.get(type)!
  return {
    icon,
    name: colored(color, name),
    lore: [
      typeNames(game, [type]),
      `Power ${power}, range ${range}, every ${cooldown / SECOND}s`,
      ['Strong against: ', typeNames(game, strong_against)],
      ['Weak against: ', typeNames(game, weak_against)],
    ],
  }
}

/** Each in its own colour. */
export function typeNames(game: Game, ids: readonly string[]): Text {
  if (ids.length === 0) return 'nothing'
  return ids.map((id, index) => {
    const { name, color } = game.content.types.get(id)!
    return [index > 0 ? ', ' : '', colored(color, name)]
  })
}

export function iconOf(model: string): string {
  const egg = `${model}_spawn_egg`
  return egg in registry.itemsByName ? egg : 'egg'
}
