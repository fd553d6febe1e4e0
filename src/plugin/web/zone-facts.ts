import type { Content } from '../../content/content'
import type { Line } from '../../content/creatures-schema'
import type { Zone } from '../../content/zones-schema'
import type { Game } from '../../engine/game'
import { listStacks } from '../../engine/wording'
import { spawnPoolsOf } from '../../game/creatures/spawner'
import { describeProtection } from '../../game/hazards/protection'
import { weathersOf } from '../../zones/climates'
import { guardianOf } from '../../zones/guardian-rules'
import { hazardLabel } from '../../zones/labels'
import { commonestFirst, whenFound } from '../../zones/spawn-pool'
import { bandOf } from '../map/labels'
import { css, hazardColor, zoneColors } from '../map/palette'
import { wildForms } from './line-facts'
import type { Species, ZoneInfo } from './page/api'

/** What the rules in use say of each zone. */
export function describeZones(game: Game): ZoneInfo[] {
  const { content, layout } = game
  const pools = spawnPoolsOf(content)
  return [...zoneColors(content.zones)].map(([zone, color]) => {
    const { hazard } = zone
    const guardian = guardianOf(zone, content)
    const pool = commonestFirst(pools.get(zone.id)!)
    return {
      id: zone.id,
      name: zone.name,
      band: bandOf(zone),
      color: css(color),
      isCave: zone.cave,
      hazard: hazard && {
        kind: hazardLabel(hazard),
        color: css(hazardColor(hazard)),
        protection: describeProtection(game, hazard),
      },
      guardian: guardian && {
        name: guardian.name,
        level: guardian.level,
        drops: listStacks(game, guardian.drops),
        at: layout.sitesOf(zone)?.guardian,
        phases: zone.guardian!.phases.map(({ name, at_health, hint }) => ({ name, atHealth: at_health, hint })),
      },
      species: pool.map((line) => describeSpecies(line, zone, content)),
    }
  })
}

function describeSpecies(line: Line, zone: Zone, content: Content): Species {
  return {
    line: line.id,
    forms: [...wildForms(line, zone).keys()].map(({ name }) => name),
    types: line.types.map((type) => content.types.get(type)!.name),
    found: whenFound(line, weathersOf(zone, content)),
  }
}
