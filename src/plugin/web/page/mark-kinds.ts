import { spotOf } from './address.js'
import { element } from './dom.js'
import { STACKING, cornersOf } from './geo.js'
import { type Mark, type MarkKind, opening } from './marks.js'
import { centreOf, timerOf } from './parts.js'
import { playerDots, playerNames } from './player-marks.js'
import { layerOf, type Scene, zoneOf } from './scene.js'

/** A claim is named once it is this many pixels wide. */
const NAMED_WIDTH = 56

/** To put something new on the map, add a function here. */
export const MARK_KINDS: readonly MarkKind[] = [
  claims,
  claimNames,
  sites,
  guardians,
  chosenSpot,
  playerDots,
  playerNames,
]

function claims(scene: Scene): Mark[] {
  return scene.claims.map(({ bounds }) => ({ key: Object.values(bounds).join(), area: bounds, className: 'claim' }))
}

function claimNames(scene: Scene, map: L.Map): Mark[] {
  const [view, scale] = [map.getBounds(), 2 ** map.getZoom()]
  return scene.claims
    .filter(({ bounds }) => (bounds.maxX - bounds.minX) * scale >= NAMED_WIDTH && view.intersects(cornersOf(bounds)))
    .map(({ owner, bounds }) => ({
      key: Object.values(bounds).join(),
      at: { x: centreOf(bounds).x, z: bounds.maxZ },
      stacking: STACKING.label,
      content: element('div', 'mark claim-name', owner),
    }))
}

function sites(scene: Scene): Mark[] {
  return scene.sites
    .filter(({ zone, sign }) => (sign === 'cave' ? !scene.cave : layerOf(zoneOf(scene, zone)) === scene.cave))
    .map(({ sign, label, zone, at, isBuilt }) => {
      const content = element('div', 'mark', element('i', `site ${sign}`))
      content.title = `${label}, ${isBuilt ? 'at' : 'near'} x ${at.x}, z ${at.z}`
      return { key: `${label} ${zone}`, at, stacking: STACKING.label, content }
    })
}

function guardians(scene: Scene): Mark[] {
  const inLayer = scene.cave ? [scene.cave] : scene.info.zones.filter(({ isCave }) => !isCave)
  return inLayer.flatMap((zone) => {
    const { id, guardian } = zone
    if (!guardian?.at) return []
    const content = element('div', 'mark guardian', element('i', 'gem'), timerOf(scene, zone))
    content.title = `${guardian.name} Lv ${guardian.level}`
    return { key: id, at: guardian.at, stacking: STACKING.guardian, content: opening({ kind: 'zone', id }, content) }
  })
}

function chosenSpot({ subject }: Scene): Mark[] {
  const at = spotOf(subject)
  return at ? [{ key: '', at, stacking: STACKING.chosen, content: element('div', 'mark chosen') }] : []
}
