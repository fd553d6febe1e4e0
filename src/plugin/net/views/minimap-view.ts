import { SECOND } from '../../../core/time'
import { type Marker, markersOn } from '../../../game/raids/map-markers'
import { floorOf, type RaidFloor } from '../../../game/raids/raid-floor'
import { minimapSpot } from '../../../world/dungeon/minimap'
import { MAP_ID } from '../item-slots'
import type { Clientbound } from '../packet-types'
import { LastSent, type View, type ViewContext } from './view'

const SIDE = 128
const MARKERS_EVERY = SECOND / 4
const FACING_SOUTH = 8

/** Vanilla's map decorations: three pointers, three banners and a cross. */
const ICONS: Record<Marker['kind'], number> = { self: 0, rival: 2, ally: 3, key: 14, exit: 15, descent: 20, chest: 26 }

/** A player holds one floor's map at a time, so every floor is drawn on the same map. */
export class MinimapView implements View {
  private readonly last = new LastSent()
  private drawn: RaidFloor | undefined

  constructor(private readonly context: ViewContext) {}

  sync(): void {
    const { game, player, out, networkTicks } = this.context
    // The members of a party take turns.
    if ((networkTicks + player.id) % MARKERS_EVERY !== 0) return
    const floor = floorOf(game, player)
    const isNew = floor !== this.drawn
    this.drawn = floor
    if (!floor) return
    const icons = markersOn(floor, player).map(({ kind, at, yaw }) => ({
      type: ICONS[kind],
      ...minimapSpot(floor.plan, at),
      direction: yaw === undefined ? FACING_SOUTH : Math.round((yaw * 16) / 360) & 15,
    }))
    if (!this.last.changed('icons', JSON.stringify(icons)) && !isNew) return
    const picture: Pick<Clientbound['map'], 'columns' | 'rows' | 'x' | 'y' | 'data'> = isNew
      ? { columns: SIDE, rows: SIDE, x: 0, y: 0, data: Buffer.from(floor.minimap) }
      : { columns: 0 }
    out.send('map', { itemDamage: MAP_ID, scale: 0, locked: true, icons, ...picture })
  }
}
