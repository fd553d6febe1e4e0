import { link } from './address.js'
import type { LivePlayer, ZoneInfo } from './api.js'
import { button, byId, element, patch, setText, tinted } from './dom.js'
import type { Facts } from './feed.js'
import { formatPosition } from './geo.js'
import { swatch, timerOf, whereabouts } from './parts.js'
import { formEntries, itemEntries, rowOf } from './search.js'

/** The lists that change as the game goes on. */
export function showLists(facts: Facts): void {
  const { info, live } = facts
  patch(byId('legend'), ...info.zones.map((zone) => zoneRow(facts, zone)))
  patch(byId('players'), ...live.players.map((player) => playerRow(facts, player)))
  setText(byId('player-count'), String(live.players.length))
}

/** Every form and item, from A to Z. */
export function showIndexes(facts: Facts): void {
  for (const [id, entries] of Object.entries({ forms: formEntries(facts), items: itemEntries(facts) }))
    patch(byId(id), ...entries.sort((a, b) => a.name.localeCompare(b.name)).map(rowOf))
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
  const pressed = choices.find(({ ariaPressed }) => ariaPressed === 'true')
  layers.replaceChildren(...choices)
  pressed?.scrollIntoView({ block: 'nearest', inline: 'nearest' })
  if (hadFocus) pressed?.focus()
}

function zoneRow(facts: Facts, zone: ZoneInfo): HTMLElement {
  const { id, name, hazard, band } = zone
  return link(
    { kind: 'zone', id },
    'row',
    swatch(zone),
    element('span', 'name', name),
    hazard && tinted(element('small', '', hazard.kind), hazard.color),
    element('span', 'faint', band),
    timerOf(facts, zone),
  )
}

function playerRow(facts: Facts, player: LivePlayer): HTMLElement {
  return link(
    { kind: 'player', id: player.name },
    'row',
    element('i', 'dot'),
    element('span', 'name', player.name),
    element('span', 'faint zone', whereabouts(facts, player)),
    player.at && element('span', 'faint position', formatPosition(player.at)),
  )
}
