import { type Address, type Subject, formatAddress, parseAddress, spotOf, spotSubject } from './address.js'
import type { ZoneInfo } from './api.js'
import { Camera } from './camera.js'
import { cardOf } from './cards.js'
import type { Facts } from './feed.js'
import { spotAt } from './geo.js'
import { Land } from './land.js'
import { MARK_KINDS } from './mark-kinds.js'
import { Marks, subjectClicked } from './marks.js'
import { Panel } from './panel.js'
import { Places } from './places.js'
import { type Scene, layerOf, zoneOf } from './scene.js'
import { showIndexes, showLayers, showLists } from './sidebar.js'

/** Keeps the page and its address alike. Choices are held by id, so that they outlast a reload. */
export class WebMap {
  private readonly camera: Camera
  private readonly land: Land
  private readonly marks: Marks
  private readonly places = new Places(() => this.draw())
  private readonly panel = new Panel(() => this.choose({ subject: undefined }))
  private layer: string | undefined
  private subject: Subject | undefined
  /** While the map follows a player: where it last went for them. */
  private followed: { at?: string } | undefined
  /** What the layer buttons and the indexes were last drawn for. */
  private drawn: Pick<Scene, 'info' | 'cave'> | undefined

  constructor(
    map: L.Map,
    private facts: Facts,
  ) {
    this.camera = new Camera(map, facts.info)
    this.land = new Land(map)
    this.marks = new Marks(map, MARK_KINDS)
    this.visit(parseAddress(location.hash))
    map.on('moveend', () => this.draw())
    map.on('dragstart', () => (this.followed = undefined))
    map.on('keydown', ({ originalEvent }) => originalEvent.key.startsWith('Arrow') && (this.followed = undefined))
    map.on('click', ({ latlng, originalEvent }) =>
      this.choose({ subject: subjectClicked(originalEvent) ?? spotSubject(spotAt(latlng)) }),
    )
    document.addEventListener('click', (event) => this.followLink(event))
    addEventListener('popstate', () => this.visit(parseAddress(location.hash)))
  }

  adopt(facts: Facts): void {
    const isNewEdition = facts.info !== this.facts.info
    this.facts = facts
    if (isNewEdition) this.camera.adopt(facts.info)
    this.follow()
    this.draw()
  }

  private get address(): Address {
    return { view: this.camera.view, layer: this.layer, subject: this.subject }
  }

  private get scene(): Scene {
    const { facts, subject } = this
    const cave = layerOf(zoneOf(facts, this.layer))
    const spot = spotOf(subject)
    const place = spot && this.places.at(spot, cave?.id, facts.info.edition)
    return { ...facts, cave, subject, place, isFollowing: this.followed !== undefined }
  }

  /** A step that Back undoes. */
  private choose(change: Address): void {
    const address = { ...this.address, ...change }
    if (formatAddress({ ...address, view: undefined }) !== formatAddress({ ...this.address, view: undefined }))
      history.pushState(null, '', formatAddress(address))
    this.visit(address)
  }

  /** A card about a place goes with the layer that it was opened in. */
  private chooseLayer(cave: ZoneInfo | undefined): void {
    const card = cardOf(this.scene)
    const isLeftBehind = cave?.id !== this.layer && (card?.zone ?? card?.spot)
    this.choose({ layer: cave?.id, subject: isLeftBehind ? undefined : this.subject })
  }

  private followLink(event: MouseEvent): void {
    const link = event.target instanceof Element ? event.target.closest('a') : null
    const { subject } = parseAddress(link?.hash ?? '')
    if (!link || !subject || event.ctrlKey || event.metaKey || event.shiftKey) return
    event.preventDefault()
    // Safari leaves a clicked link without the focus that it is to get back.
    link.focus()
    this.choose({ view: undefined, subject })
    this.panel.enterCard()
  }

  private visit({ view, layer, subject }: Address): void {
    this.layer = layer
    this.subject = subject
    this.followed = subject?.kind === 'player' ? {} : undefined
    const card = cardOf(this.scene)
    if (view) this.camera.restore(view)
    else if (card?.spot) this.camera.closeIn(card.spot)
    else if (card?.zone) {
      this.layer = layerOf(card.zone)?.id
      this.camera.frame(card.zone)
    }
    this.follow()
    this.draw()
  }

  /** It waits for the player to move, so that it does not fight a viewer who zooms. */
  private follow(): void {
    const { followed } = this
    const card = followed && cardOf(this.scene)
    // After a teleport, their zone may be known only later.
    const at = JSON.stringify([card?.spot, card?.zone?.id])
    if (!followed || !card?.spot || at === followed.at) return
    followed.at = at
    this.layer = layerOf(card.zone)?.id
    this.camera.centre(card.spot)
  }

  private draw(): void {
    const { scene, drawn } = this
    const { info, cave } = scene
    const card = cardOf(scene)
    if (info !== drawn?.info) showIndexes(scene)
    if (info !== drawn?.info || cave !== drawn.cave) showLayers(info.zones, cave, (choice) => this.chooseLayer(choice))
    this.drawn = { info, cave }
    this.land.show(info, cave, scene.subject?.kind === 'player' ? undefined : card?.zone)
    this.marks.show(scene)
    showLists(scene)
    this.panel.show(scene, card)
    const hash = formatAddress(this.address)
    if (hash !== location.hash) history.replaceState(null, '', hash)
  }
}
