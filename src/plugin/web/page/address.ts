import type { Spot } from './api.js'
import { type Child, element } from './dom.js'

const KINDS = ['zone', 'line', 'item', 'player', 'spot'] as const

/** What a card is about. */
export interface Subject {
  readonly kind: (typeof KINDS)[number]
  readonly id: string
}

export interface View extends Spot {
  readonly zoom: number
}

/** All that the viewer has chosen, as in `#x=0&z=-800&zoom=-1&layer=deep_dark&line=mossling`. */
export interface Address {
  /** Without one, the map goes to the subject. */
  readonly view?: View
  readonly layer?: string
  readonly subject?: Subject
}

/** It skips whatever makes no sense. */
export function parseAddress(hash: string): Address {
  const fields = new URLSearchParams(hash.slice(1))
  const [x = NaN, z = NaN, zoom = NaN] = ['x', 'z', 'zoom'].map((name) => parseFloat(fields.get(name) ?? ''))
  const kind = KINDS.find((each) => fields.get(each))
  return {
    view: [x, z, zoom].every(Number.isFinite) ? { x, z, zoom } : undefined,
    layer: fields.get('layer') ?? undefined,
    subject: kind && { kind, id: fields.get(kind)! },
  }
}

export function formatAddress({ view, layer, subject }: Address): string {
  const fields = { ...view, ...(layer && { layer }), ...(subject && { [subject.kind]: subject.id }) }
  return `#${new URLSearchParams(Object.entries(fields).map(([name, value]) => [name, String(value)]))}`
}

export function link(subject: Subject, className: string, ...children: Child[]): HTMLAnchorElement {
  const made = element('a', className, ...children)
  made.href = formatAddress({ subject })
  return made
}

export const spotSubject = ({ x, z }: Spot): Subject => ({ kind: 'spot', id: `${x}_${z}` })

export function spotOf(subject: Subject | undefined): Spot | undefined {
  const [, x, z] = (subject?.kind === 'spot' && /^(-?\d{1,7})_(-?\d{1,7})$/.exec(subject.id)) || []
  return x && z ? { x: Number(x), z: Number(z) } : undefined
}
