import type { Content } from '../content/content'
import type { Line } from '../content/creatures-schema'
import type { Drop, ItemCount } from '../content/fields'
import type { Zone } from '../content/zones-schema'
import { describePerks, ingredientsOf } from '../game/individuals/perk-wording'
import { weathersOf } from '../zones/climates'
import { dealLines } from '../zones/dealing'
import { evolutionTerms } from '../zones/evolution-terms'
import { guardianOf } from '../zones/guardian-rules'
import { hazardLabel, zoneLabel } from '../zones/labels'
import { commonestFirst, whenFound } from '../zones/spawn-pool'

const INTRODUCTION = `# Zones and species

Written by \`cobblesurvival species\` from the content files. A form is shown with the level from which it appears,
and with anything else that a trainer's creature needs to reach it.`

/** A Markdown page of what lives in each zone. */
export function speciesPage(content: Content): string {
  const pools = dealLines(content)
  const zones = content.zones.map((zone) => zoneSection(zone, pools.get(zone.id)!, content))
  return `${[INTRODUCTION, ...zones, passivesSection(content), heldItemsSection(content)].join('\n\n')}\n`
}

function passivesSection(content: Content): string {
  const rows = [...content.traits.passives.values()].map((passive) => [
    passive.name,
    passive.types?.flatMap((type) => content.types.get(type)?.name ?? []).join(', ') ?? 'any',
    describePerks(passive, content).join('. '),
  ])
  return `## Passive abilities\n\n${table(['Ability', 'Types of line', 'Effect'], rows)}`
}

function heldItemsSection(content: Content): string {
  const rows = content.items
    .all()
    .flatMap(({ id, name, held }) =>
      held ? [[name, ingredientsOf(id, content) ?? '', describePerks(held, content).join('. ')]] : [],
    )
  return `## Held items\n\n${table(['Item', 'Crafted from', 'Effect'], rows)}`
}

function table(heading: string[], rows: string[][]): string {
  return [heading, heading.map(() => '---'), ...rows].map((cells) => `| ${cells.map(escape).join(' | ')} |`).join('\n')
}

function zoneSection(zone: Zone, pool: Line[], content: Content): string {
  const guardian = guardianOf(zone, content)
  const facts = [
    zone.hazard && `Hazard: ${hazardLabel(zone.hazard)}`,
    !zone.cave && `Weather: ${weathersOf(zone, content).join(', ')}`,
    guardian && `Guardian: ${guardian.name} Lv ${guardian.level}, which drops ${listDrops(guardian.drops, content)}`,
    guardian && `Its specials: ${guardian.specials.map(({ name }) => name).join(', ')}`,
    `Signature drops: ${listDrops(zone.signature_drops, content)}`,
  ].flatMap((fact) => (fact ? `- ${escape(fact)}` : []))
  const rows = commonestFirst(pool).map(
    (line) => `| \`${line.id}\` | ${lineCells(line, zone, content).map(escape).join(' | ')} |`,
  )
  const heading = ['| Line | Forms | Types | Lives | Rarity | Drops |', '| --- | --- | --- | --- | --- | --- |']
  return [`## ${escape(zoneLabel(zone))}`, facts.join('\n'), [...heading, ...rows].join('\n')].join('\n\n')
}

function lineCells(line: Line, zone: Zone, content: Content): string[] {
  const { forms, types, habitat, temperament, drops } = line
  return [
    forms.map((form) => (form.level > 1 ? `${form.name} (${evolutionTerms(form, content)})` : form.name)).join(', '),
    types.map((type) => content.types.get(type)!.name).join(', '),
    `${habitat}, ${temperament}`,
    whenFound(line, weathersOf(zone, content)),
    listDrops(drops, content),
  ]
}

function listDrops(drops: readonly (Drop | ItemCount)[], { items }: Content): string {
  const listed = drops.map((drop) => {
    const chance = 'chance' in drop && drop.chance < 1 ? ` (${Math.round(drop.chance * 100)}%)` : ''
    return `${drop.count > 1 ? `${drop.count} ` : ''}${items.get(drop.item).name}${chance}`
  })
  return listed.join(', ') || 'nothing'
}

function escape(text: string): string {
  return text.replace(/[\\`*_[\]<>|&#~]/g, '\\$&').replace(/\s+/g, ' ')
}
