import { z } from 'zod'
import { UserError } from '../../core/user-error'
import { worldData } from '../../engine/saving/saved-data'

const membership = z.object({
  network: z.string(),
  /** This world's id, which is new each time that it joins. */
  world: z.string(),
  name: z.string(),
  /** How many of its writes the database has acknowledged. */
  writes: z.int(),
  /** An operator has taken it back in time, and the database has yet to hear of that. */
  isRestored: z.literal(true).optional(),
  /** The other servers, since a database that has gone back in time may not know them all. */
  peers: z.array(z.object({ name: z.string(), world: z.string() })),
})

export type Membership = z.output<typeof membership>

/** The network that a world is in, and those that it has left with copies of their players. */
export const MEMBERSHIP = worldData({
  name: 'network',
  schema: z.object({ current: membership.optional(), left: z.array(z.string()).default([]) }).prefault({}),
})

/** On its own, a member would let players go on from stale copies, and so double what they own. */
export function requireSameMembership(current: Membership | undefined, folder: string, name: string | undefined): void {
  if (!current || current.name === name) return
  throw new UserError(
    `${folder} is the server "${current.name}" of a network. Serve it with --network and --server-name ${current.name}, ` +
      'or take it out with "cobblesurvival network leave"',
  )
}

/** An older copy of a world would undo its players' play, and have again what they took from its chests. */
export function requireLatestCopy({ name, writes, isRestored }: Membership, savedWrites: number): void {
  if (isRestored || writes >= savedWrites) return
  throw new UserError(
    `This world is older than the one that last served as "${name}", so it is a backup or has lost saves. Serve the ` +
      'latest. If that is gone, move this folder away, and put it in place with "cobblesurvival restore"',
  )
}
