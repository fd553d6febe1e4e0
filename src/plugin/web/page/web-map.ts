import type { Live, LivePlayer, MapInfo, Spot, ZoneInfo } from './api.js'
import { element } from './dom.js'
import { STACKING, areaOf, formatPosition, middleOf, pin, spotAt } from './geo.js'
import { guardianPins, showTimers } from './guardians.js'
import { Land } from './land.js'
import { Players } from './players.js'
import { fetchPlace } from './requests.js'
import { showLayers, showLegend } from './sidebar.js'
import { hideCard, showCard } from './zone-card.js'

/** Beyond the closest tiles. */
const EXTRA_ZOOM = 1
/** How far past the world's edge one can pan, as a share of its size. */
const PAN_MARGIN = 0.5

/** Holds what the viewer has chosen, by id so that it outlasts a reload, and shows it. */
export class WebMap {
  private readonly land: Land
  private readonly players: Players
  private readonly guardians = L.layerGroup()
  private caveId: string | undefined
  private chosen: { zoneId: string; where?: string; marker?: L.Marker } | undefined
  private clicks = 0

  constructor(
    private readonly map: L.Map,
    private info: MapInfo,
    private live: Live,
  ) {
    this.land = new Land(map)
    this.players = new Players(map, (player) => this.visitPlayer(player))
    map.setMinZoom(info.tiles.minZoom).fitBounds(areaOf(info), { animate: false })
    this.guardians.addTo(map)
    map.on('click', ({ latlng }) => void this.inspect(spotAt(latlng)))
    document.addEventListener('keydown', ({ key }) => key === 'Escape' && this.choose(undefined))
    this.adopt(info)
  }

  get edition(): string {
    return this.info.edition
  }

  adopt(info: MapInfo): void {
    this.info = info
    this.map.setMinZoom(info.tiles.minZoom).setMaxZoom(info.tiles.maxZoom + EXTRA_ZOOM)
    this.map.setMaxBounds(areaOf(info).pad(PAN_MARGIN))
    showLegend(info.zones, (zone) => this.visitZone(zone))
    this.showLayer(this.zoneOf(this.caveId))
    this.choose(this.chosen)
  }

  follow(live: Live): void {
    this.live = live
    showTimers(live.guardians)
    this.players.show(live.players, this.info.zones, this.zoneOf(this.caveId))
  }

  /** Shows the layer in which a zone lies. */
  private showLayer(zone: ZoneInfo | undefined): void {
    const { zones } = this.info
    const cave = zone?.depths && zone
    this.caveId = cave?.id
    this.land.show(this.info, cave)
    showLayers(zones, cave, (choice) => this.showLayer(choice))
    const inLayer = cave ? [cave] : zones.filter(({ isCave }) => !isCave)
    this.guardians.clearLayers()
    for (const marker of guardianPins(inLayer, ({ id }) => this.choose({ zoneId: id }))) this.guardians.addLayer(marker)
    this.follow(this.live)
  }

  private choose(chosen: WebMap['chosen']): void {
    const zone = this.zoneOf(chosen?.zoneId)
    this.chosen?.marker?.remove()
    this.chosen = zone && chosen
    this.chosen?.marker?.addTo(this.map)
    if (zone) showCard(zone, chosen?.where, () => this.choose(undefined))
    else hideCard()
    showTimers(this.live.guardians)
  }

  private async inspect(spot: Spot): Promise<void> {
    const click = ++this.clicks
    const place = await fetchPlace(spot, this.caveId)
    if (!place || click !== this.clicks) return
    const where = `${place.biome.replaceAll('_', ' ')} at ${formatPosition({ ...spot, y: place.y })}`
    this.choose({ zoneId: place.zone, where, marker: pin(spot, element('div', 'mark chosen'), STACKING.chosen) })
  }

  private visitZone(zone: ZoneInfo): void {
    const spot = zone.label ?? zone.guardian?.at
    this.showLayer(zone)
    this.choose({ zoneId: zone.id })
    if (spot && !this.map.getBounds().contains(middleOf(spot))) this.map.panTo(middleOf(spot))
  }

  private visitPlayer({ at, zone }: LivePlayer): void {
    if (!at) return
    this.showLayer(this.zoneOf(zone))
    this.map.setView(middleOf(at), Math.max(this.map.getZoom(), this.info.tiles.maxZoom - 1))
  }

  private zoneOf(id: string | undefined): ZoneInfo | undefined {
    return this.info.zones.find((zone) => zone.id === id)
  }
}
