import { button, type Child, element, tinted } from '../../../plugin/web/page/dom.js'
import type { Corner, Schema } from './api.js'
import { choicesFor } from './choices.js'
import { changeZoneId, giveBiome, nameZone, ownersOf, plainId, removeZone, zoneIn } from './edits.js'
import { chooseGear, gearForms } from './gear-fields.js'
import { textInput } from './inputs.js'
import type { Tools } from './map-tools.js'
import { labelled, toast } from './notices.js'
import { pick } from './picker.js'
import { type Field, SchemaForm, type Special } from './schema-form.js'
import { speciesField } from './species-field.js'
import type { Workbench } from './workbench.js'

/** The keys of a zone, by the heading that they go under. Any that the schema adds go under the last. */
const SECTIONS = {
  Zone: ['name', 'id', 'levels', 'after'],
  Land: ['biomes', 'areas', 'region', 'cave', 'climate'],
  Creatures: ['types', 'signature_drops'],
  Dangers: ['hazard', 'guardian'],
}

/** Changing the id sees to it. */
const UNSHOWN = ['was']

/** All that can be set of the chosen zone. */
export function zoneForm(bench: Workbench, tools: Tools): Child[] {
  const schema = bench.opened.schemas.zones.properties!.zones!.items as Schema
  const form: SchemaForm = new SchemaForm(bench, (draft) => zoneIn(draft, bench.zoneId) ?? {}, {
    ...namingOf(bench),
    biomes: { add: (field) => chooseBiome(field, bench) },
    areas: { control: ({ value }) => areaChips(value as Corner[][], form, tools) },
    'hazard.gear': { add: () => chooseGear(bench) },
    'guardian.at': { add: () => tools.use('guardian') },
  })
  const placed = [...Object.values(SECTIONS).flat(), ...UNSHOWN]
  const others = Object.keys(schema.properties!).filter((key) => !placed.includes(key))
  const [hazard, guardian] = form.rows(schema, SECTIONS.Dangers)
  return [
    heading(bench),
    section('', ...form.rows(schema, SECTIONS.Zone)),
    section('Land', ...form.rows(schema, SECTIONS.Land)),
    section('Creatures', element('div', 'species', speciesField(bench)), ...form.rows(schema, SECTIONS.Creatures)),
    section('Dangers', hazard, ...gearForms(bench), guardian, ...form.rows(schema, others)),
    removal(bench),
  ]
}

function heading(bench: Workbench): HTMLElement {
  const color = bench.outcome?.map.zones.find(({ id }) => id === bench.zoneId)?.color ?? ''
  const title = element('h2', '', tinted(element('i', 'swatch'), color), bench.zone!.name)
  const back = button('plain back', () => bench.choose(undefined), '‹ All zones')
  return element('header', 'spread', title, back)
}

function section(title: string, ...children: Child[]): HTMLElement {
  return element('section', '', title && element('h3', '', title), ...children)
}

function namingOf(bench: Workbench): Record<string, Special> {
  const rename = (name: string) => bench.edit((draft, zone) => nameZone(draft, bench.saved, zone, name))
  const changeId = (given: string) => {
    const id = plainId(given)
    const rival = zoneIn(bench.draft, id)
    if (rival && rival !== bench.zone) {
      toast('bad', `${rival.name} has the id "${id}", or had it once`)
      bench.choose(bench.zoneId)
    } else {
      bench.edit((draft, zone) => changeZoneId(draft, bench.saved, zone, id))
    }
  }
  return {
    name: { control: ({ schema, value }) => textInput('Name', schema, value as string, rename) },
    id: { control: ({ schema, value }) => textInput('Id', schema, value as string, changeId) },
  }
}

async function chooseBiome({ schema }: Field, bench: Workbench): Promise<void> {
  const choices = choicesFor(schema.items as Schema, bench).flatMap((choice) => {
    const owners = ownersOf(bench.draft, choice.id, bench.zone!.cave)
    return owners.includes(bench.zone!) ? [] : { ...choice, hint: owners.map(({ name }) => name).join(', ') }
  })
  const biome = await pick(bench.zone!.region ? 'Share a biome' : 'Take a biome', choices)
  if (biome !== undefined) bench.edit((draft, zone) => giveBiome(draft, bench.saved, zone, biome))
}

function areaChips(areas: readonly Corner[][], form: SchemaForm, tools: Tools): HTMLElement {
  const chips = areas.map((area, index) => {
    const remove = button('remove', () => form.set(['areas', index], undefined), '×')
    return element('span', 'chip', `${area.length} corners`, labelled(`Remove area ${index + 1}`, remove))
  })
  return element(
    'div',
    'chips',
    ...chips,
    button('add', () => tools.use('area'), '+ Draw'),
  )
}

function removal(bench: Workbench): HTMLElement {
  const { start_zone, sea_zone } = bench.draft.zones
  const isIt = (id: string) => zoneIn(bench.draft, id) === bench.zone
  const role = isIt(start_zone) ? 'start' : isIt(sea_zone) && 'sea'
  if (role) return element('footer', 'faint', `To remove this zone, first make another the ${role} zone.`)
  return element(
    'footer',
    '',
    button('plain danger', () => bench.edit(removeZone), 'Remove this zone'),
  )
}
