import type { Species, ZoneInfo } from './api.js'
import { type Child, button, byId, element, tinted } from './dom.js'
import { formatPosition } from './geo.js'
import { timerOf } from './guardians.js'

/** `where` tells of the spot that was clicked, if one was. */
export function showCard(zone: ZoneInfo, where: string | undefined, onClose: () => void): void {
  const close = button('close', onClose, '×')
  close.ariaLabel = 'Close'
  const facts = [zone.band, zone.depths && `y ${zone.depths.join(' to ')}`, where].filter(Boolean).join(' · ')
  tinted(byId('card'), zone.color).replaceChildren(
    element('header', '', element('h2', '', zone.name), element('p', 'faint', facts), close),
    section('Hazard', ...hazardOf(zone)),
    section('Guardian', ...guardianOf(zone)),
    section('Species', element('ul', '', ...zone.species.map(speciesRow))),
  )
}

export function hideCard(): void {
  byId('card').replaceChildren()
}

function section(title: string, ...children: Child[]): HTMLElement {
  return element('section', '', element('h3', '', title), ...children)
}

function hazardOf({ hazard }: ZoneInfo): Child[] {
  if (!hazard) return [element('p', 'faint', 'None')]
  return [element('p', '', tinted(element('b', 'hazard', hazard.kind), hazard.color), `. ${hazard.protection}`)]
}

function guardianOf(zone: ZoneInfo): Child[] {
  if (!zone.guardian) return [element('p', 'faint', 'None')]
  const { name, level, drops, at } = zone.guardian
  return [
    element('p', 'spread', element('b', '', `${name} Lv ${level}`), timerOf(zone)),
    element('p', 'faint', at ? `At ${formatPosition(at)}.` : 'Not in this world.', drops && ` Drops ${drops}.`),
  ]
}

function speciesRow({ forms, types, found }: Species): HTMLElement {
  const facts = element('p', 'spread faint', element('span', '', types.join(', ')), element('span', '', found))
  return element('li', '', forms.join(' › '), facts)
}
