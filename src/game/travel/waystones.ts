import { z } from 'zod'
import { command } from '../../commands/command'
import { STANDING_PLACE } from '../../content/drawing'
import type { Zone } from '../../content/zones-schema'
import { formatBlock } from '../../core/geometry'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { playerData } from '../../engine/saving/saved-data'
import { colored } from '../../minecraft/text'
import { nearArrival } from '../sites/plots'
import type { BuiltSite, Site, SiteKind } from '../sites/site'
import { sitesOf } from '../sites/sites'
import { drawStructure } from '../sites/sketch'
import { inCamp, isOfCamp } from './camp'

/** One by the start, and one near the heart of every other zone. */
export const WAYSTONES: SiteKind = {
  id: 'waystone',
  sign: 'waystone',
  plots(land) {
    const { zones, travel } = land.content
    const camp = inCamp(land)
    const others = zones.filter((zone) => zone !== camp.zone).flatMap((zone) => nearArrival(land, zone))
    const structure = () => drawStructure({ ...travel.waystone, marks: { [STANDING_PLACE]: 'landing' } })
    return [camp, ...others].map((place) => ({ ...place, label: 'Waystone', structure }))
  },
}

/** By the ids of their sites. A player travels only to these, so a journey skips nothing that they have not crossed. */
export const WAYSTONES_FOUND = playerData({
  name: 'waystones',
  staysOnIsland: true,
  schema: z.array(z.string()).default([]),
})

/** Everyone has been at the camp. */
export const hasFound = (player: Player, site: Site): boolean =>
  site.built !== undefined && (isOfCamp(site) || WAYSTONES_FOUND.of(player).includes(site.built.id))

export function findWaystone(game: Game, player: Player, site: BuiltSite): void {
  if (hasFound(player, site)) return
  WAYSTONES_FOUND.update(player, (found) => found.push(site.built.id))
  game.events.emit('title', { to: player, title: colored('aqua', 'Waystone found'), subtitle: placeName(game, site) })
  game.playSound(player, 'block.beacon.activate')
  game.tell(
    player,
    colored('aqua', 'Right-click any waystone, such as the one at the camp, to travel to those that you have found.'),
  )
}

/** From the easiest zone to the hardest. */
export function waystonesOf(game: Game): Site[] {
  const rank = (site: Site) => (isOfCamp(site) ? 0 : zoneOfSite(game, site).levels[1])
  return sitesOf(game, WAYSTONES).sort((a, b) => rank(a) - rank(b))
}

/** The zone that holds it now, which an edit may have changed. */
export function zoneOfSite({ content, layout }: Game, { zone: id, at }: Site): Zone {
  const builtFor = content.zones.find((zone) => zone.id === id)
  return builtFor?.cave ? builtFor : layout.surfaceZoneAt(at.x, at.z)
}

export const placeName = (game: Game, site: Site): string => (isOfCamp(site) ? 'The camp' : zoneOfSite(game, site).name)

export const WAYSTONES_COMMAND = command('cobblesurvival waystones', {
  who: 'everyone',
  help: 'Lists the waystones, and where they stand',
  run({ game, sender, reply }) {
    const sites = waystonesOf(game)
    if (sites.length === 0) reply('This world has no waystones.')
    for (const site of sites) {
      const where = `${placeName(game, site)}: ${site.built ? 'at' : 'near'} ${formatBlock(site.at)}`
      if (!sender) reply(where)
      else if (hasFound(sender, site)) reply(colored('aqua', `${where}, found`))
      else reply(colored('gray', `${where}, not yet found`))
    }
  },
})
