import { clamp, type Point } from '../../core/geometry'
import type { Mob } from '../../engine/entities/mob'
import type { Player } from '../../engine/entities/player'
import type { Projectile } from '../../engine/entities/projectile'
import type { Prop } from '../../engine/entities/prop'
import type { GroundItem } from '../../engine/items/ground-item'
import { known, registry } from '../../minecraft/registry'
import type { Clientbound, EntityMetadataEntry } from './packet-types'

export type ShownEntity = Mob | Player | Projectile | GroundItem | Prop

const METADATA_TYPES = {
  shared_flags: 'byte',
  air_supply: 'int',
  living_entity_flags: 'byte',
  sleeping_pos: 'optional_block_pos',
  custom_name: 'optional_component',
  custom_name_visible: 'boolean',
  silent: 'boolean',
  pose: 'pose',
  health: 'float',
  immune_to_zombification: 'boolean',
  no_gravity: 'boolean',
  mob_flags: 'byte',
  item: 'item_stack',
  item_stack: 'item_stack',
  player_mode_customisation: 'byte',
  villager_data: 'villager_data',
  rotation: 'int',
  start_pos: 'block_pos',
  hurt: 'int',
  hurtdir: 'int',
  damage: 'float',
  type: 'int',
  paddle_left: 'boolean',
  paddle_right: 'boolean',
  hooked_entity: 'int',
  biting: 'boolean',
  flags: 'byte',
} as const satisfies Record<string, EntityMetadataEntry['type']>

export type Metadata = { -readonly [Field in keyof typeof METADATA_TYPES]?: Values[(typeof METADATA_TYPES)[Field]] }

type Values = { [Entry in EntityMetadataEntry as Entry['type']]: Entry['value'] }

export type Attribute = Clientbound['entity_update_attributes']['properties'][number]['key']

const VELOCITY_STEPS = 8000
/** Any more would not fit 16 bits. */
const MAX_WIRE_SPEED = 3.9
const SPRINTING = { uuid: 'minecraft:sprinting', amount: 0.3, operation: 2 }

export function modelOf(entity: ShownEntity) {
  return known('entity', modelNameOf(entity), registry.entitiesByName)
}

function modelNameOf(entity: ShownEntity): string {
  if (entity.kind === 'mob') return entity.profile.model
  // A snowball can be made to look like any item.
  if (entity.kind === 'projectile') return entity.launch.item === 'arrow' ? 'arrow' : 'snowball'
  return entity.kind === 'prop' ? entity.type : entity.kind
}

/** Fields that the entity's model lacks are left out. */
export function metadataPacket(entity: ShownEntity, fields: Metadata): Clientbound['entity_metadata'] {
  const keys = modelOf(entity).metadataKeys!
  const metadata = Object.entries(fields)
    .map(([name, value]) => ({ key: keys.indexOf(name), type: METADATA_TYPES[name as keyof Metadata], value }))
    .filter(({ key }) => key >= 0)
  return { entityId: entity.id, metadata: metadata as EntityMetadataEntry[] }
}

export function attributesPacket(
  entity: ShownEntity,
  values: readonly (readonly [Attribute, number])[],
): Clientbound['entity_update_attributes'] {
  // The packet replaces every modifier, even the one that a client gives itself for sprinting.
  const isSprinting = entity.kind === 'player' && entity.isSprinting
  const properties = values.map(([key, value]) => ({
    key,
    value,
    modifiers: isSprinting && key === 'generic.movement_speed' ? [SPRINTING] : [],
  }))
  return { entityId: entity.id, properties }
}

/** For things that need a UUID only to be told apart. */
export function uuidFor(entityId: number): string {
  return `00000000-0000-8000-8000-${entityId.toString(16).padStart(12, '0')}`
}

/** From blocks a tick. */
export function toWireVelocity({ x, y, z }: Point): Point {
  const steps = (speed: number) => Math.round(clamp(speed, -MAX_WIRE_SPEED, MAX_WIRE_SPEED) * VELOCITY_STEPS)
  return { x: steps(x), y: steps(y), z: steps(z) }
}

export const toAngleByte = (degrees: number): number => (Math.round((degrees * 256) / 360) << 24) >> 24
