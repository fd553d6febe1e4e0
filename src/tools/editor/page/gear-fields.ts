import { element } from '../../../plugin/web/page/dom.js'
import type { Schema } from './api.js'
import { choicesFor } from './choices.js'
import { addGear, nameItem, NEW_GEAR, plainId } from './edits.js'
import { textInput } from './inputs.js'
import { pick } from './picker.js'
import { foldable, SchemaForm, unfold } from './schema-form.js'
import type { Workbench } from './workbench.js'

const ANY_ITEM: Schema = { refersTo: 'item' }
/** No id has a colon. */
const NEW = 'new:'

/** Offers to make a piece of gear, or to take any item that there is. */
export async function chooseGear(bench: Workbench): Promise<void> {
  const makes = Object.entries(NEW_GEAR).map(([slot, name]) => ({ id: NEW + slot, name: `+ New ${name}` }))
  const id = await pick('Gear that protects', [...makes, ...choicesFor(ANY_ITEM, bench)])
  if (id === undefined) return
  bench.edit((draft, zone) => {
    const { gear = [] } = zone.hazard!
    unfold(foldKeyOf(bench, gear.length))
    if (id.startsWith(NEW)) addGear(draft, zone, id.slice(NEW.length) as keyof typeof NEW_GEAR, itemIds(bench))
    else zone.hazard!.gear = [...new Set([...gear, id])]
  })
}

/** A small form for each piece of the chosen zone's gear that items.json defines. */
export function gearForms(bench: Workbench): HTMLElement[] {
  return (bench.zone?.hazard?.gear ?? []).flatMap((given, index) => {
    // A new piece's id changes with its name.
    const idNow = () => plainId(bench.zone!.hazard!.gear![index]!)
    const item = bench.draft.items.items[plainId(given)]
    if (!item) return []
    const rename = (name: string) => bench.edit((draft) => nameItem(draft, bench.saved, idNow(), name, itemIds(bench)))
    const form = new SchemaForm(bench, ({ items }) => items.items[idNow()]!, {
      name: { control: ({ schema }) => textInput('Name of the gear', schema, item.name, rename) },
    })
    const rows = form.rows(bench.opened.schemas.item, ['name', 'looks_like', 'armor'])
    return foldable(foldKeyOf(bench, index), item.name, element('div', 'table', ...rows))
  })
}

const itemIds = (bench: Workbench): string[] => choicesFor(ANY_ITEM, bench).map(({ id }) => id)

const foldKeyOf = ({ zoneId }: Workbench, index: number): string => `gear ${zoneId!} ${index}`
