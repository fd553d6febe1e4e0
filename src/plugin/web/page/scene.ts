import type { Subject } from './address.js'
import type { Place, ZoneInfo } from './api.js'
import type { Facts } from './feed.js'

/** All that the page is drawn from: the server's facts, and the viewer's choices. */
export interface Scene extends Facts {
  /** The layer, unless it is the surface. */
  readonly cave: ZoneInfo | undefined
  readonly subject: Subject | undefined
  /** What is at the spot that is the subject, once the server has said. */
  readonly place: Place | undefined
  /** Whether the map moves with the player who is the subject. */
  readonly isFollowing: boolean
}

export const zoneOf = ({ info }: Facts, id: string | undefined): ZoneInfo | undefined =>
  info.zones.find((zone) => zone.id === id)

/** The layer in which a zone lies: itself, if it is a cave that the world has, or else the surface. */
export const layerOf = (zone: ZoneInfo | undefined): ZoneInfo | undefined => zone?.depths && zone
