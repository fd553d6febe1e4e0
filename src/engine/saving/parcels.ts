import { z } from 'zod'
import type { DataOwner } from './saved-data'
import type { Saves } from './saves'

/** A change to a player that can wait until some server holds them. */
export interface ParcelKind<Contents = unknown> {
  readonly name: string
  readonly schema: z.ZodType<Contents>
  /** It may run on another server, or in a tool with no game, so it has only their saved data. */
  open(owner: DataOwner<'player'>, contents: Contents): void
}

const KINDS = new Map<string, ParcelKind>()

/** Declares a kind, and returns what sends one. For a player whom this server holds, that opens it at once. */
export function parcel<Contents>(kind: ParcelKind<Contents>): (saves: Saves, uuid: string, contents: Contents) => void {
  KINDS.set(kind.name, kind)
  return (saves, uuid, contents) => {
    if (saves.holds(uuid)) kind.open(saves.player(uuid), contents)
    else saves.custody!.send(uuid, kind.name, contents)
    saves.commitSoon()
  }
}

export const parcelKindOf = (name: string): ParcelKind | undefined => KINDS.get(name)
