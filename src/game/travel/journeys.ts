import { attachment } from '../../core/attachment'
import { formatBlock, standingIn } from '../../core/geometry'
import { formatDuration } from '../../core/time'
import { UserError } from '../../core/user-error'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { actFromMenu } from '../../engine/items/menu-actions'
import { FOOTER, link, LOCKED_ICON, showPage } from '../../engine/items/menus'
import { closeWindow } from '../../engine/items/open-windows'
import type { MenuButton } from '../../engine/items/window'
import { colored } from '../../minecraft/text'
import { hazardLabel } from '../../zones/labels'
import { protectionOf, shareWorn } from '../hazards/protection'
import type { BuiltSite, Site } from '../sites/site'
import { builtSitesNear } from '../sites/sites'
import { isOfCamp } from './camp'
import { findWaystone, hasFound, placeName, waystonesOf, zoneOfSite } from './waystones'

const journeysOf = attachment((_: Player) => ({ nextAt: 0 }))

type ButtonFor = (player: Player) => MenuButton | undefined

const campButtonsIn = attachment((_: Game): ButtonFor[] => [])

/** For a way that leads further than the island. */
export function addCampWaystoneButton(game: Game, buttonFor: ButtonFor): void {
  campButtonsIn(game).push(buttonFor)
}

export function useWaystone(game: Game, player: Player, here: BuiltSite): void {
  findWaystone(game, player, here)
  const entries = waystonesOf(game)
  const found = entries.filter((site) => hasFound(player, site)).length
  const more = isOfCamp(here) ? campButtonsIn(game).flatMap((buttonFor) => buttonFor(player) ?? []) : []
  showPage(game, player, {
    title: `Waystones (${found}/${entries.length})`,
    entries,
    buttonOf: (site) => destinationButton(game, player, here, site),
    back: link('barrier', 'Stay here', () => closeWindow(game, player)),
    tools: more.map((button, index) => [FOOTER.right + index, button]),
  })
}

function destinationButton(game: Game, player: Player, here: BuiltSite, site: Site): MenuButton {
  const { built } = site
  const name = placeName(game, site)
  const { levels, hazard } = zoneOfSite(game, site)
  const band = `Lv ${levels.join('-')}`
  if (!built || !hasFound(player, site))
    return { icon: LOCKED_ICON, name: colored('gray', name), lore: [band, `Walk to it first: ${formatBlock(site.at)}`] }
  if (built.id === here.built.id) return { icon: 'compass', name: colored('aqua', name), lore: [band, 'You are here'] }
  const isExposed = hazard && !isOfCamp(site) && shareWorn(hazard, protectionOf(player)) < 1
  const warning = isExposed ? [colored('red', `Beware its ${hazardLabel(hazard)}: you lack the gear`)] : []
  const press = () => actFromMenu(game, player, () => travel(game, player, here, { ...site, built }))
  return link('ender_pearl', name, press, band, ...warning, colored('yellow', 'Click to travel'))
}

/** It asks everything again, since a modified client can walk and fight with a menu open. */
function travel(game: Game, player: Player, from: BuiltSite, to: BuiltSite): void {
  const { found_within, waystone } = game.content.travel
  const journeys = journeysOf(player)
  if (player.world !== game.island || !builtSitesNear(game, player, found_within).includes(from))
    throw new UserError('You have left the waystone')
  if (player.isInFight) throw new UserError('You cannot travel in a fight')
  if (game.now < journeys.nextAt)
    throw new UserError(`You can travel again in ${formatDuration(journeys.nextAt - game.now)}`)
  journeys.nextAt = game.now + waystone.wait
  game.burst(player, 'portal', 40)
  game.playSound(player, 'entity.enderman.teleport')
  // The landing lies inside the site, where nobody can dig a pit or build a cage.
  player.teleport(standingIn(to.built.marks.find(({ name }) => name === 'landing')!.at))
  game.playSound(player, 'entity.enderman.teleport')
}
