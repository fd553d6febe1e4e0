import { describeChanges } from '../../../content/changes'
import type { Content } from '../../../content/content'
import { currentId } from '../../../content/renames'
import type { Zone } from '../../../content/zones-schema'
import { groupBy } from '../../../core/collections'
import { auditOf } from '../../../game/people/shop/audit'
import { css, hazardColor } from '../../../plugin/map/palette'
import { dealLines } from '../../../zones/dealing'
import { hazardLabel } from '../../../zones/labels'
import { suppliesFor, zonesInOrder } from '../../../zones/progression'
import { justBefore, progressionFaults } from '../../../zones/progression-faults'
import type { ChainLink, LandOutcome, Outcome, Transfer } from '../page/api'

/** What an edit does to the rules. `present` are the ids of the zones that the world has. */
export function rulesOutcome(
  before: Content,
  after: Content,
  present: ReadonlySet<string>,
): Omit<Outcome, keyof LandOutcome | 'writes'> {
  // Nobody can be stuck in a zone that their world lacks.
  const faults = progressionFaults(after).filter(({ zone }) => present.has(zone.id))
  const zones = new Set([...zonesInOrder(after), ...after.zones])
  return {
    changes: describeChanges(before, after),
    faults: [
      ...faults.map(({ zone, message }) => ({ zone: zone.id, message })),
      ...auditOf(after).faults.map((fault) => ({ message: `people.json: ${fault}` })),
    ],
    chain: [...zones].map((zone) => linkOf(zone, after)),
    pools: Object.fromEntries([...dealLines(after)].map(([zone, lines]) => [zone, lines.map(({ id }) => id)])),
    movedLines: movedLines(before, after),
  }
}

function linkOf(zone: Zone, content: Content): ChainLink {
  const { hazard } = zone
  const nameOf = (item: string) => content.items.get(item).name
  const { materials } = suppliesFor(hazard?.gear ?? [], content)
  const drops = materials.flatMap(({ item, guardians }) => guardians.map(({ id }) => ({ id, item })))
  return {
    zone: zone.id,
    after: justBefore(zone, content).map(({ id }) => id),
    hazard: hazard && { kind: hazardLabel(hazard), color: css(hazardColor(hazard)), gear: hazard.gear.map(nameOf) },
    suppliers: [...groupBy(drops, ({ id }) => id)].map(([id, each]) => ({
      zone: id,
      items: each.map(({ item }) => nameOf(item)),
    })),
  }
}

function movedLines(before: Content, after: Content): Transfer[] {
  const [oldHomes, newHomes] = [homesOf(before), homesOf(after)]
  return [...after.lines.values()].flatMap(({ id, forms }) => {
    // A legendary line has a home only while it is pinned.
    const [from, to] = [oldHomes.get(id), newHomes.get(id)]
    if ((from && currentId(after.renames.zone, from.id)) === to?.id) return []
    return { what: forms[0]!.name, from: from?.name ?? 'no zone', to: to?.name ?? 'no zone' }
  })
}

function homesOf(content: Content): Map<string, Zone> {
  const dealt = dealLines(content)
  return new Map(content.zones.flatMap((zone) => dealt.get(zone.id)!.map(({ id }) => [id, zone] as const)))
}
