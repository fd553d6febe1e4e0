import { accessIn } from '../../commands/access'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { actFromMenu } from '../../engine/items/menu-actions'
import { FOOTER, link, LOCKED_ICON, ROW, showMenu, showPage } from '../../engine/items/menus'
import { closeWindow } from '../../engine/items/open-windows'
import type { MenuButton } from '../../engine/items/window'
import { colored } from '../../minecraft/text'
import { partiesIn } from '../runs/parties'
import { hop, linkOf } from './hopping'
import { describeLoad, hopsIn, type ServerLoad } from './link'

/** For the camp's waystone. */
export function serversButton(game: Game, player: Player): MenuButton | undefined {
  if (!hopsIn(game).link || !accessIn(game).can(player, 'cs.server')) return undefined
  return link('ender_eye', 'Other servers', () => showServers(game, player), 'Each has an island of its own')
}

function showServers(game: Game, player: Player): void {
  showPage(game, player, {
    title: 'Servers',
    entries: linkOf(game).listServers(),
    buttonOf: (server) => serverButton(game, player, server),
    back: link('barrier', 'Stay here', () => closeWindow(game, player)),
  })
}

function serverButton(game: Game, player: Player, server: ServerLoad): MenuButton {
  const { name } = server
  const load = describeLoad(server)
  if (name === linkOf(game).name) return { icon: 'compass', name: colored('aqua', name), lore: [load, 'You are here'] }
  if (!server.isUp) return { icon: LOCKED_ICON, name: colored('gray', name), lore: [load] }
  return link('ender_eye', name, () => choose(game, player, name), load, colored('yellow', 'Click to move there'))
}

/** A party's leader is asked who goes. */
function choose(game: Game, player: Player, server: string): void {
  const go = (withParty: boolean) => actFromMenu(game, player, () => hop(game, player, server, withParty))
  const [leader, ...others] = partiesIn(game).of(player)
  if (leader !== player || others.length === 0) return go(false)
  showMenu(game, player, `To ${server}`, [
    [ROW + 3, link('ender_pearl', 'Go alone', () => go(false))],
    [ROW + 5, link('ender_eye', 'Take your party', () => go(true), ...others.map(({ name }) => name))],
    [FOOTER.middle, link('arrow', 'Back', () => showServers(game, player))],
  ])
}
