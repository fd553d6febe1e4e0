import type { ZoneInfo } from './api.js'
import { button, byId, element, tinted } from './dom.js'
import { timerOf } from './guardians.js'

export function showLegend(zones: readonly ZoneInfo[], onClick: (zone: ZoneInfo) => void): void {
  const rows = zones.map((zone) =>
    button(
      'row',
      () => onClick(zone),
      tinted(element('i', zone.isCave ? 'swatch cave' : 'swatch'), zone.color),
      element(
        'span',
        'name',
        zone.name,
        zone.hazard && tinted(element('small', '', zone.hazard.kind), zone.hazard.color),
      ),
      element('span', 'faint', zone.band),
      timerOf(zone),
    ),
  )
  byId('legend').replaceChildren(...rows)
}

/** A choice between the surface and each cave zone that the world has. */
export function showLayers(
  zones: readonly ZoneInfo[],
  chosen: ZoneInfo | undefined,
  onClick: (cave?: ZoneInfo) => void,
): void {
  const choices = [undefined, ...zones.filter(({ depths }) => depths)].map((cave) => {
    const choice = button('layer', () => onClick(cave), cave?.name ?? 'Surface')
    choice.ariaPressed = String(cave === chosen)
    choice.title = cave?.depths ? `y ${cave.depths.join(' to ')}` : ''
    return cave ? tinted(choice, cave.color) : choice
  })
  const layers = byId('layers')
  const hadFocus = layers.contains(document.activeElement)
  layers.replaceChildren(...choices)
  if (hadFocus) choices.find(({ ariaPressed }) => ariaPressed === 'true')?.focus()
}
