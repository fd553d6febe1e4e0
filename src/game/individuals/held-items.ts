import type { Item } from '../../content/item-catalog'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { handOver } from '../../engine/items/mail'
import { FOOTER, link, showPage } from '../../engine/items/menus'
import type { MenuButton } from '../../engine/items/window'
import { colored } from '../../minecraft/text'
import { openCreatureMenu } from '../creatures/creature-menu'
import { creatureName, whyNotTend } from '../creatures/roster'
import { profileOfMember } from '../creatures/team'
import { type Creature, updateCreatures } from '../creatures/trainer'
import { describePerks, ingredientsOf } from './perk-wording'

/** An item that goes to a creature must be the trainer's for good, or a find could leave a run that way. */
export function whyNotSpend({ content }: Game, { inventory }: Player, item: string): string | undefined {
  if (inventory.slotOfOwn(item) !== undefined) return undefined
  const { name } = content.items.get(item)
  const isFind = inventory.slots.some((stack) => stack?.item === item)
  return isFind ? `You found that ${name} here, so it is not yet yours to give` : `You have no ${name}`
}

export function heldItemButton(game: Game, player: Player, creature: Creature): MenuButton {
  const open = () => openHeldItemMenu(game, player, creature)
  if (creature.held === undefined) return link('item_frame', 'Give it an item to hold', open)
  const { name, held } = game.content.items.get(creature.held)
  return link(creature.held, `Holds ${name}`, open, ...describePerks(held ?? {}, game.content), 'Click to change')
}

/** It lists all that can be held, with what the trainer has first, so it is also where they learn what to make. */
function openHeldItemMenu(game: Game, player: Player, creature: Creature): void {
  const has = ({ id }: Item) => Number(player.inventory.slotOfOwn(id) !== undefined)
  const holdable = game.content.items.all().filter(({ held }) => held)
  const takeBack = link('hopper', 'Take its item back', () => changeHeld(game, player, creature, undefined))
  showPage(game, player, {
    title: `An item for ${creatureName(game, creature)}`,
    entries: holdable.sort((a, b) => has(b) - has(a)),
    buttonOf: (item) => offerButton(game, player, creature, item),
    back: link('arrow', 'Back', () => openCreatureMenu(game, player, creature)),
    tools: creature.held === undefined ? [] : [[FOOTER.left, takeBack]],
  })
}

function offerButton(game: Game, player: Player, creature: Creature, { id, name, held }: Item): MenuButton {
  const perks = describePerks(held!, game.content)
  const lack = whyNotSpend(game, player, id)
  const button = link(id, name, () => changeHeld(game, player, creature, id), ...perks)
  if (!lack) return { ...button, lore: [...perks, colored('yellow', 'Click to give')] }
  const from = ingredientsOf(id, game.content)
  return {
    ...button,
    icon: 'gray_dye',
    lore: [...perks, colored('red', lack), ...(from ? [`Crafted from ${from}`] : [])],
  }
}

/** Both ends of the move are one player's, so one commit has them. What does not fit goes to the mailbox. */
function changeHeld(game: Game, player: Player, creature: Creature, item: string | undefined): void {
  const objection = whyNotTend(game, player, creature) ?? (item && whyNotSpend(game, player, item))
  if (objection) return game.tell(player, colored('red', `${objection}.`))
  const before = creature.held
  if (item) player.inventory.useOne(player.inventory.slotOfOwn(item)!)
  updateCreatures(player, () => {
    creature.held = item
    creature.health = Math.min(creature.health, profileOfMember(game, creature)?.maxHealth ?? Infinity)
  })
  if (before !== undefined) handOver(game, player, [{ item: before, count: 1 }])
  game.playSound(player, 'item.armor.equip_leather')
  openCreatureMenu(game, player, creature)
}
