import { z } from 'zod'
import { showMenu } from '../engine/items/menus'
import { closeWindow } from '../engine/items/open-windows'
import { CHEST_SLOTS, type MenuButton } from '../engine/items/window'
import { callback, checked, checkedText, itemIn } from './checks'
import { onlinePlayer, playerView } from './entity-views'
import type { PluginScope } from './plugin-scope'
import type { PluginMenus } from './types/api'

export function createMenus(scope: PluginScope): PluginMenus {
  const { host } = scope
  const { game } = host
  const button = z.strictObject({
    slot: z
      .int()
      .min(0)
      .max(CHEST_SLOTS - 1)
      .optional(),
    icon: itemIn(game),
    name: z.unknown(),
    lore: z.array(z.unknown()).max(32).default([]),
    press: callback.optional(),
  })
  const declaration = z.strictObject({ title: z.string().max(256), buttons: z.array(button).max(CHEST_SLOTS) })
  return {
    show(viewer, given) {
      const what = 'menus.show'
      const player = onlinePlayer(what, host, viewer)
      const { title, buttons } = checked(what, declaration, given)
      const bySlot = new Map<number, MenuButton>()
      for (const [index, { slot = index, icon, name, lore, press }] of buttons.entries()) {
        if (bySlot.has(slot)) throw new TypeError(`${what}: two buttons are in slot ${slot}`)
        bySlot.set(slot, {
          icon,
          name: checkedText(`${what}: buttons.${index}.name`, name),
          lore: lore.map((line) => checkedText(`${what}: buttons.${index}.lore`, line)),
          press: press && (() => scope.call('a menu button', () => press({ player: playerView(host, player!) }))),
        })
      }
      if (player) showMenu(game, player, title, bySlot)
    },
    close(viewer) {
      const player = onlinePlayer('menus.close', host, viewer)
      if (player?.window) closeWindow(game, player)
    },
  }
}
