import { element } from '../../../plugin/web/page/dom.js'
import type { Schema } from './api.js'
import { labelled } from './notices.js'

/** A wider range than this has too many values for a slider. */
const MAX_SLIDER_SPAN = 100

/** What is out of range is passed on, so that the preview can say so in the schema's own words. */
export function numberInput(label: string, schema: Schema, value: number, set: (value: number) => void): HTMLElement {
  const { minimum = -Infinity, maximum = Infinity } = schema
  const isShare = schema.type === 'number' && maximum <= 1
  const box = input('number', label, String(value))
  const slider = maximum - minimum <= MAX_SLIDER_SPAN && input('range', `${label} slider`)
  let last = value
  for (const each of slider ? [slider, box] : [box]) {
    const step = isShare ? 0.05 : schema.type === 'integer' ? 1 : 'any'
    Object.assign(each, { min: minimum, max: maximum, step: each === slider && step === 'any' ? 0.5 : step, value })
    each.onchange = () => {
      if (!Number.isNaN(each.valueAsNumber)) set((last = each.valueAsNumber))
      box.value = String(last)
      if (slider) slider.value = box.value
    }
  }
  if (slider) slider.oninput = () => (box.value = slider.value)
  return element('span', slider ? 'number sliding' : 'number', slider, box)
}

export function textInput(label: string, schema: Schema, value: string, set: (value: string) => void): HTMLElement {
  const box = input('text', label, value)
  if (schema.maxLength) box.maxLength = schema.maxLength
  box.spellcheck = false
  box.onchange = () => set(box.value.trim())
  return box
}

export function checkbox(label: string, value: boolean, set: (value: boolean) => void): HTMLElement {
  const box = input('checkbox', label)
  box.checked = value
  box.onchange = () => set(box.checked)
  return box
}

function input(type: string, label: string, value = ''): HTMLInputElement {
  return labelled(label, Object.assign(element('input', ''), { type, value }))
}
