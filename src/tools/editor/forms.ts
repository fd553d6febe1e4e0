import type { Content, Kinds } from '../../content/content'
import { itemsSchema } from '../../content/items-schema'
import { toJsonSchema } from '../../content/json-schema'
import { valueAt } from '../../content/overlay'
import { WEATHERS } from '../../content/weather-schema'
import { zonesSchema } from '../../content/zones-schema'
import { HAZARD_KINDS } from '../../game/hazards/kinds'
import { whenFound } from '../../zones/spawn-pool'
import type { Opened, Schema } from './page/api'

/** The page builds its forms from these, so a new key of a zone needs no work there. */
export function formSchemas({ hazards, effects }: Kinds): Opened['schemas'] {
  const defined = { effect: new Set(effects) }
  return {
    zones: toJsonSchema(zonesSchema(defined, [...HAZARD_KINDS, ...hazards])),
    item: valueAt(toJsonSchema(itemsSchema(defined)), ['properties', 'items', 'additionalProperties']) as Schema,
  }
}

/** The ids that other files define. Fixed lists are in the schemas, and zones are in the draft. */
export function choicesIn({ lines, types, moves, items }: Content): Opened['choices'] {
  const named = ({ id, name }: { id: string; name: string }) => ({ id, name })
  const vanilla = items.all().filter(({ isVanilla }) => isVanilla)
  return {
    line: [...lines.values()].map((line) => ({
      id: line.id,
      name: line.forms[0]!.name,
      hint: `${line.types.join(', ')} · ${whenFound(line, WEATHERS)}`,
    })),
    type: [...types.values()].map(named),
    move: [...moves.values()].map(named),
    'vanilla item': vanilla.map(named),
  }
}
