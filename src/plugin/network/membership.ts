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
