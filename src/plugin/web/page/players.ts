import type { LivePlayer, Spot, ZoneInfo } from './api.js'
import { button, byId, element, setText } from './dom.js'
import { STACKING, formatPosition, middleOf, pin } from './geo.js'

interface Shown {
  player: LivePlayer
  readonly row: HTMLElement
  readonly whereabouts: HTMLElement
  readonly mark: HTMLElement
  readonly marker: L.Marker
}

const NOWHERE: Spot = { x: 0, z: 0 }

/** The players, in the list and on the map. */
export class Players {
  private readonly shown = new Map<string, Shown>()

  constructor(
    private readonly map: L.Map,
    private readonly onClick: (player: LivePlayer) => void,
  ) {}

  /** Those in another layer than `cave` are shown faintly. */
  show(players: readonly LivePlayer[], zones: readonly ZoneInfo[], cave: ZoneInfo | undefined): void {
    setText(byId('player-count'), String(players.length))
    for (const [name, { row, marker }] of this.shown) {
      if (players.some((player) => player.name === name)) continue
      row.remove()
      marker.remove()
      this.shown.delete(name)
    }
    for (const player of players) {
      const shown = this.shown.get(player.name) ?? this.add(player)
      const zone = zones.find(({ id }) => id === player.zone)
      shown.player = player
      shown.row.title = player.at ? formatPosition(player.at) : ''
      shown.mark.classList.toggle('elsewhere', cave !== (zone?.isCave ? zone : undefined))
      setText(shown.whereabouts, player.at ? (zone?.name ?? '') : 'on a run')
      if (player.at) shown.marker.setLatLng(middleOf(player.at)).addTo(this.map)
      else shown.marker.remove()
    }
  }

  private add(player: LivePlayer): Shown {
    const choose = () => this.onClick(shown.player)
    const whereabouts = element('span', 'faint')
    const row = button('row', choose, element('i', 'dot'), element('span', 'name', player.name), whereabouts)
    const mark = element('div', 'mark player', element('i', 'dot'), element('span', 'tag', player.name))
    const shown: Shown = { player, row, whereabouts, mark, marker: pin(NOWHERE, mark, STACKING.player, choose) }
    byId('players').append(row)
    this.shown.set(player.name, shown)
    return shown
  }
}
