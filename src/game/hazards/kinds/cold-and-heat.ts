import { z } from 'zod'
import * as field from '../../../content/fields'
import { lerp } from '../../../core/geometry'
import type { HazardKind } from '../hazard-kind'

export interface ClimateKeys {
  readonly strength: { readonly noon: number; readonly midnight: number }
}

export const kinds = [climateKind('cold', '#96d4ff', -1), climateKind('heat', '#ff965c', 1)]

function climateKind(name: string, color: string, sign: 1 | -1): HazardKind<ClimateKeys> {
  const error = ({ input }: { input: unknown }) => (input === undefined ? `${name} needs a strength` : undefined)
  return {
    name,
    color,
    keys: () => ({
      strength: z
        .strictObject({ noon: field.degrees, midnight: field.degrees }, { error })
        .describe('How cold or hot it is. Above 100, it harms in the end'),
    }),
    climate: { sign, strength: ({ strength }, sun) => lerp(strength.midnight, strength.noon, sun) },
  }
}
