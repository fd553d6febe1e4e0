import { link, spotSubject } from './address.js'
import type { LivePlayer } from './api.js'
import { element } from './dom.js'
import { formatPosition } from './geo.js'
import { type Card, centreOf, entry, list, playerLink, section, sizeOf, zoneLink } from './parts.js'
import { type Scene, zoneOf } from './scene.js'

/** In blocks. */
const NEARBY = 64

export function playerCard(scene: Scene, name: string): Card | undefined {
  const player = scene.live.players.find((each) => each.name === name)
  const claims = scene.claims.filter(({ owner }) => owner === name)
  const at = player?.at
  // The same words for one who is offline and one who hides. An address alone must not put its own words on the page.
  if (!player && claims.length === 0) return { title: 'Not on the map', summary: [], sections: [] }
  return {
    title: name,
    color: 'var(--player)',
    zone: zoneOf(scene, player?.zone),
    spot: at,
    summary: at
      ? [player.zone && zoneLink(scene, player.zone), element('span', 'position', formatPosition(at))]
      : [player ? 'On a run' : 'Not on the map'],
    sections: [
      at &&
        (scene.isFollowing
          ? element('p', 'following faint', 'The map follows them until you drag it.')
          : element('p', 'following', link({ kind: 'player', id: name }, '', 'Follow'))),
      player && section('Nearby', list(neighboursOf(scene, player).map((other) => entry([playerLink(other.name)])))),
      section(
        'Claims',
        list(
          claims.map(({ bounds }) => {
            const centre = centreOf(bounds)
            return entry([link(spotSubject(centre), '', `x ${centre.x}, z ${centre.z}`)], sizeOf(bounds))
          }),
        ),
      ),
    ],
  }
}

function neighboursOf({ live }: Scene, { name, at }: LivePlayer): LivePlayer[] {
  return live.players.filter(
    (other) => other.name !== name && at && other.at && Math.hypot(other.at.x - at.x, other.at.z - at.z) <= NEARBY,
  )
}
