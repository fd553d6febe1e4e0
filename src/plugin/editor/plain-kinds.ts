import { declaredBy, type DeclaredHazard, type Declaring, kindsOf } from '../../api/declared-kinds'
import type { Kinds } from '../../content/content'
import type { Zone } from '../../content/zones-schema'

/** What plugins declare, without their code, so that another process can read content that names it. */
export interface PlainKinds {
  readonly hazards: readonly Pick<DeclaredHazard, 'name' | 'color' | 'keys'>[]
  readonly effects: readonly { readonly name: string }[]
}

/** What a plugin's own `check` finds wrong with the hazard of a zone. */
export interface Objection {
  readonly zone: string
  readonly message: string
}

export type ZoneHazard = Pick<Zone, 'id' | 'hazard'>

export function plainKindsOf(plugins: readonly Declaring[]): PlainKinds {
  const declared = plugins.map(declaredBy)
  return {
    hazards: declared.flatMap(({ hazards }) => hazards.map(({ name, color, keys }) => ({ name, color, keys }))),
    effects: declared.flatMap(({ effects }) => effects.map(({ name }) => ({ name }))),
  }
}

/** They check each key by itself. `objectionsTo` does the rest. */
export function kindsFromPlain({ hazards, effects }: PlainKinds): Kinds {
  const idle = hazards.map((hazard) => ({ ...hazard, affect: () => undefined }))
  return kindsOf([{ name: 'plugins', module: { hazards: idle, effects } }])
}

export function objectionsTo(zones: readonly ZoneHazard[], { hazards }: Kinds): Objection[] {
  const objections: Objection[] = []
  for (const { id, hazard } of zones) {
    const kind = hazards.find(({ name }) => name === hazard?.kind)
    kind?.check?.(hazard!, (key, cause) => objections.push({ zone: id, message: `hazard.${key}: ${cause}` }))
  }
  return objections
}
