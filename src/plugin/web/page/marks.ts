import { type Subject, formatAddress, parseAddress } from './address.js'
import type { Area, Spot } from './api.js'
import { element, patch } from './dom.js'
import { cornersOf, middleOf, pin } from './geo.js'
import type { Scene } from './scene.js'

/** Its key tells it from the others of its kind, from one drawing to the next. */
export type Mark = { readonly key: string } & (
  | { readonly at: Spot; readonly stacking: number; readonly content: HTMLElement }
  | { readonly area: Area; readonly className: string }
)

/** Works out all the marks of one kind. It is asked again whenever the scene or the view changes. */
export type MarkKind = (scene: Scene, map: L.Map) => Mark[]

/** Keeps the marks on the map like those that their kinds ask for. */
export class Marks {
  private shown = new Map<string, L.Layer>()

  constructor(
    private readonly map: L.Map,
    private readonly kinds: readonly MarkKind[],
  ) {}

  show(scene: Scene): void {
    const gone = this.shown
    this.shown = new Map()
    this.kinds.forEach((kind, index) => {
      for (const mark of kind(scene, this.map)) {
        const key = `${index} ${mark.key}`
        const layer = gone.get(key) ?? layerFor(mark).addTo(this.map)
        if ('at' in mark && layer instanceof L.Marker)
          patch(layer.setLatLng(middleOf(mark.at)).getElement()!.firstElementChild!, mark.content)
        gone.delete(key)
        this.shown.set(key, layer)
      }
    })
    for (const layer of gone.values()) layer.remove()
  }
}

/** Has a click on part of a mark open a card. A link would open it at the end of a drag too. */
export function opening(subject: Subject, target: HTMLElement): HTMLElement {
  target.dataset.opens = formatAddress({ subject })
  return target
}

export function subjectClicked({ target }: Event): Subject | undefined {
  const opener = target instanceof Element ? target.closest<HTMLElement>('[data-opens]') : null
  return parseAddress(opener?.dataset.opens ?? '').subject
}

function layerFor(mark: Mark): L.Layer {
  if ('at' in mark) return pin(mark.at, element('div', ''), mark.stacking)
  return L.rectangle(cornersOf(mark.area), { className: mark.className, interactive: false })
}
