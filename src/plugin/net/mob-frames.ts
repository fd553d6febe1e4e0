// What all of a creature's viewers are told alike is encoded once.

import { attachment } from '../../core/attachment'
import type { Mob } from '../../engine/entities/mob'
import { isSameText, type Text } from '../../minecraft/text'
import { villagerData } from '../../minecraft/villagers'
import { encode } from './encode'
import { attributesPacket, type Metadata, metadataPacket } from './entity-packets'
import { textNbt } from './text-nbt'

export const FLAG_GLOWING = 0x40
const FLAG_AGGRESSIVE = 4
/** Viewers differ in a tag's colour, and in whether they can see it. */
const CHANGES_KEPT = 4

/** What is undefined has not changed. */
export interface MobChange {
  readonly tag: Text | undefined
  readonly isInSight: boolean | undefined
  readonly isAngry: boolean | undefined
  readonly dies: boolean
}

const recentChangesOf = attachment((_: Mob): { readonly change: MobChange; readonly frame: Buffer }[] => [])

/** What every viewer is told of a creature first. */
export const initialFramesOf = attachment((mob: Mob) =>
  Buffer.concat([
    encode('entity_update_attributes', attributesPacket(mob, [['generic.scale', mob.profile.scale]])),
    // Otherwise a client shakes a piglin, and plays a warden's heartbeat for ever.
    encode(
      'entity_metadata',
      metadataPacket(mob, {
        immune_to_zombification: true,
        silent: true,
        ...(mob.glows && { shared_flags: FLAG_GLOWING }),
        ...(mob.profile.outfit && { villager_data: villagerData(mob.profile.outfit) }),
      }),
    ),
  ]),
)

export function changeFrameOf(mob: Mob, change: MobChange): Buffer {
  const recent = recentChangesOf(mob)
  const known = recent.find((each) => isSameChange(each.change, change))
  if (known) return known.frame
  const { tag, isInSight, isAngry, dies } = change
  const fields: Metadata = {}
  if (tag !== undefined) fields.custom_name = textNbt(tag)
  if (isInSight !== undefined) fields.custom_name_visible = isInSight
  if (isAngry !== undefined) fields.mob_flags = isAngry ? FLAG_AGGRESSIVE : 0
  if (dies) fields.health = 0
  const frame = encode('entity_metadata', metadataPacket(mob, fields))
  if (recent.unshift({ change, frame }) > CHANGES_KEPT) recent.pop()
  return frame
}

function isSameChange(one: MobChange, other: MobChange): boolean {
  const { tag, isInSight, isAngry, dies } = one
  return isInSight === other.isInSight && isAngry === other.isAngry && dies === other.dies && isSameText(tag, other.tag)
}
