import type { Zone } from '../../content/zones-schema'
import type { Game } from '../../engine/game'
import { hazardLabel, zoneLabel } from '../../zones/labels'
import { formAt } from '../../zones/spawn-pool'
import { type Advancement, ISLAND_TAB, reachedId } from '../advancements/registry'
import { iconOf } from '../creatures/cards'
import { guardiansIn, type Post } from '../guardians/posts'
import { hasBeaten } from '../guardians/waits'
import { JOURNEY } from '../guide/journey'
import { zonesToTake } from '../guide/readiness'
import { zonesSeenBy } from '../guide/zone-banner'

/** The chain of zones as a tree. Each zone hangs from the first that leads to it, and its guardian from itself. */
export function islandAdvancements(game: Game): Advancement[] {
  const zones = zonesToTake(game)
  const root: Advancement = {
    id: ISLAND_TAB,
    title: 'The island',
    description: 'Cross every zone, and beat its guardian',
    icon: 'grass_block',
    background: 'moss_block',
    progress: () => true,
  }
  const reached = zones.map((zone, place) => {
    const before = zones.slice(0, place).find(({ id }) => zone.after.includes(id))
    return arrival(game, zone, before ? reachedId(before) : ISLAND_TAB)
  })
  return [root, ...guardiansIn(game).posts.map(victory), ...reached]
}

function arrival({ content }: Game, zone: Zone, parent: string): Advancement {
  const id = reachedId(zone)
  return {
    id,
    parent,
    title: zone.name,
    description: `Come to ${zoneLabel(zone)}${zone.hazard ? `, and mind its ${hazardLabel(zone.hazard)}` : ''}`,
    icon: zone.signature_drops[0]?.item ?? content.types.get(zone.types[0] ?? '')?.icon ?? 'compass',
    // The guide's goal of the same id is all that an older save knows of where they have been.
    progress: (player) =>
      zonesSeenBy(player).has(zone.id) || hasBeaten(player, zone) || JOURNEY.of(player).goalsMet.includes(id),
  }
}

function victory({ zone, name, level, line }: Post): Advancement {
  return {
    id: `guardian:${zone.id}`,
    parent: reachedId(zone),
    title: name,
    description: `Beat the Lv ${level} guardian of ${zone.name}`,
    icon: iconOf(formAt(line, level).model),
    frame: 'goal',
    progress: (player) => hasBeaten(player, zone),
  }
}
