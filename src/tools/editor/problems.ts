import { parse } from 'jsonc-parser'
import { normalizeId } from '../../content/fields'
import { valueAt } from '../../content/overlay'
import type { Problem } from './page/api'

/** Such as `zones.json:41:17 zones[3].biomes[0]: ...`, or `zones.json:2:1 zones.jungle.after[0], as shipped: ...`. */
const IN_A_ZONE = /^zones\.json:\d+:\d+ zones(?:\[(\d+)\]|\.(\w+))\.?((\w*)[^:,]*)(?:, as shipped)?: (.*)$/i

/** Tells the errors in unsaved text by zone and key, since its lines are nowhere to be seen. */
export function problemsIn(errors: string, zonesText = ''): Problem[] {
  const file: unknown = parse(zonesText)
  return errors.split('\n').map((line) => {
    const [, index = '', id, path, key, cause = ''] = IN_A_ZONE.exec(line) ?? []
    const zone = id ?? valueAt(file, ['zones', index, 'id'])
    if (typeof zone !== 'string') return { message: line }
    return { zone: normalizeId(zone), key, message: path ? `${path}: ${cause}` : cause }
  })
}
