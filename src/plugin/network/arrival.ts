import { parcelKindOf } from '../../engine/saving/parcels'
import { followsPlayer } from '../../engine/saving/saved-data'
import type { Saves } from '../../engine/saving/saves'
import { BELONGINGS, withBelongings } from './belongings'
import { type Lease, type Parcel, unpackRecord } from './handover'
import { RECEIPTS } from './ledger'

/** Hears of a parcel that stays in the database, for a server that can open it. */
export type OnUnopened = (parcel: Parcel, cause: string) => void

/** Puts the network's copy of a player in the place of this world's, with what worlds that joined have handed in. */
export function takeIn(
  saves: Saves,
  uuid: string,
  { data, parcels }: Omit<Lease, 'fence'>,
  onUnopened: OnUnopened,
): void {
  let record = unpackRecord(data)
  for (const parcel of parcels.filter(({ kind }) => kind === BELONGINGS)) {
    try {
      record = withBelongings(record, parcel)
    } catch (error) {
      onUnopened(parcel, (error as Error).message)
    }
  }
  saves.replace(uuid, new Map([...record].filter(([name]) => followsPlayer(name))))
}

/** Their players must be held. Returns those that it opened. Belongings wait for `takeIn`, since a live player would not notice them. */
export function openParcels(saves: Saves, parcels: readonly Parcel[], onUnopened: OnUnopened): Parcel[] {
  return parcels.filter((parcel) => {
    if (parcel.kind === BELONGINGS) return false
    try {
      const owner = saves.player(parcel.player)
      if (RECEIPTS.of(owner).includes(parcel.id)) return false
      const kind = parcelKindOf(parcel.kind)
      if (!kind) throw new Error('this server does not know its kind')
      kind.open(owner, kind.schema.parse(JSON.parse(parcel.contents)))
      RECEIPTS.update(owner, (ids) => ids.push(parcel.id))
      return true
    } catch (error) {
      onUnopened(parcel, (error as Error).message)
      return false
    }
  })
}
