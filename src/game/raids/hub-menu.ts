import { floorSpec, rungsOf } from '../../content/raids/ladder'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { LOCKED_ICON, ROW, showMenu } from '../../engine/items/menus'
import type { MenuButton } from '../../engine/items/window'
import { colored, type Text } from '../../minecraft/text'
import type { Destination } from '../../world/dungeon/plan-floor'
import { startFromMenu } from '../runs/menu-start'
import { partiesIn } from '../runs/parties'
import { levelFor, powerOf } from '../runs/power'
import { openStages } from '../waves/stage-menu'
import { floorName, hasCleared, isOpenTo, LADDER, placeOf } from './ladder'
import { requestFloor } from './request'

const SLOT = { stages: 7, tutorial: 8, party: 17, reset: 26, confirm: 11, cancel: 15 }

/** A row of floors for each biome. */
export function openHub(game: Game, player: Player): void {
  const { raids } = game.content
  const party = partiesIn(game).of(player)
  const buttons = new Map<number, MenuButton>()
  for (const rung of rungsOf(raids)) {
    const { size, danger, vaultSize, isBossFloor } = floorSpec(raids, rung)
    const isCleared = hasCleared(player, placeOf(game, rung))
    const icon = isCleared ? 'lime_concrete' : isBossFloor ? 'wither_skeleton_skull' : 'ender_eye'
    const traits = [
      `${size}x${size} tiles, danger x${danger}`,
      `Meant for Lv ${levelFor(danger, game.rules)}`,
      ...(vaultSize > 0 ? ['Has a vault'] : []),
      ...(isBossFloor ? ['Boss floor'] : []),
    ]
    buttons.set(rung.biome * ROW + rung.floor - 1, floorButton(game, player, rung, icon, traits))
  }
  buttons.set(SLOT.tutorial, floorButton(game, player, 'tutorial', 'book', ['A small floor to learn on']))
  buttons.set(SLOT.stages, {
    icon: 'goat_horn',
    name: colored('gold', 'Wave stages'),
    lore: ['Hold an arena against waves and a boss', colored('yellow', 'Click to choose one')],
    press: () => openStages(game, player),
  })
  buttons.set(SLOT.party, {
    icon: 'cake',
    name: 'Your party',
    lore: [
      ...party.map((member) => `${member.name}: power ${Math.round(powerOf(game, member))}`),
      'Enemies grow with your power.',
      'To add someone: /cs party invite NAME',
    ],
  })
  buttons.set(SLOT.reset, {
    icon: 'lava_bucket',
    name: colored('red', 'Reset your ladder'),
    lore: ['Locks every floor but the first.'],
    press: () => confirmReset(game, player),
  })
  showMenu(game, player, 'Raids', buttons)
}

function floorButton(game: Game, player: Player, destination: Destination, icon: string, traits: Text[]): MenuButton {
  const name = floorName(game, destination)
  if (!isOpenTo(game, player, destination)) {
    return {
      icon: LOCKED_ICON,
      name: colored('gray', name),
      lore: [
        ...traits,
        `Locked: descend from the floor before it${destination !== 'tutorial' && destination.floor === 1 ? ', or find its gate' : ''}`,
      ],
    }
  }
  const press = () => startFromMenu(game, player, () => requestFloor(game, destination))
  return { icon, name: colored('gold', name), lore: [...traits, colored('yellow', 'Click to enter')], press }
}

function confirmReset(game: Game, player: Player): void {
  const reset = () => {
    const { floorsCleared, gatesFound } = LADDER.of(player)
    if (floorsCleared + gatesFound.length > 0) LADDER.update(player, () => LADDER.reset(player))
    openHub(game, player)
  }
  const buttons = new Map<number, MenuButton>([
    [SLOT.confirm, { icon: 'red_concrete', name: colored('red', 'Yes, reset my ladder'), lore: [], press: reset }],
    [SLOT.cancel, { icon: 'lime_concrete', name: 'No, keep it', lore: [], press: () => openHub(game, player) }],
  ])
  showMenu(game, player, 'Reset your ladder?', buttons)
}
