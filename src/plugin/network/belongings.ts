import { createHash } from 'node:crypto'
import { z } from 'zod'
import { NO_RENAMES } from '../../content/renames'
import { playerData, playerFormatOf } from '../../engine/saving/saved-data'
import { SavedRecord, type StoredRecord } from '../../engine/saving/saved-record'
import { packRecord, type Parcel, unpackRecord } from './handover'
import { RECEIPTS } from './ledger'

/** The kind of parcel in which a world that joins hands in all that one of its players had. */
export const BELONGINGS = 'belongings'

/** What two worlds both had of a player, and no rule can make one of, such as a plugin's data. Nothing reads it. */
export const SET_ASIDE = playerData({
  name: 'set_aside',
  schema: z.array(z.object({ name: z.string(), version: z.int(), json: z.string() })).default([]),
  merge: (kept, other) => [...kept, ...other],
})

export function belongingsParcel(world: string, player: string, record: StoredRecord): Parcel {
  const sorted = new Map([...record].sort(([a], [b]) => (a < b ? -1 : 1)))
  return { id: digest(world + player), player, kind: BELONGINGS, contents: packRecord(sorted) }
}

/** Adds them to what the network has of the player. Throws if either cannot be read. */
export function withBelongings(kept: StoredRecord, { id, player, contents }: Parcel): StoredRecord {
  const scratch = (record: StoredRecord) =>
    new SavedRecord('player', `player ${player}`, new Map(record), () => undefined, NO_RENAMES)
  // Worlds that are copies of one folder hand in the same things, which count once.
  const receipts = [id, digest(player + contents)]
  const had = RECEIPTS.of({ saved: scratch(kept) })
  if (had.includes(id)) return kept
  const brought = had.includes(receipts[1]!) ? (new Map() as StoredRecord) : unpackRecord(contents)

  const isNew = (name: string) => kept.size === 0 || (!kept.has(name) && !playerFormatOf(name)?.merge)
  const start = new Map([...kept, ...[...brought].filter(([name]) => isNew(name))])
  const [owner, other] = [{ saved: scratch(start) }, scratch(brought)]
  for (const [name, stored] of brought) {
    if (isNew(name)) continue
    const format = playerFormatOf(name)
    if (format?.merge) owner.saved.set(format, format.merge(owner.saved.get(format), other.get(format), owner))
    else if (stored.json !== kept.get(name)!.json) SET_ASIDE.of(owner).push({ name, ...stored })
  }
  RECEIPTS.set(owner, [...new Set([...RECEIPTS.of(owner), ...receipts])])
  return new Map([...start, ...owner.saved.changes('all')])
}

const digest = (text: string): string => createHash('sha256').update(text).digest('base64url').slice(0, 16)
