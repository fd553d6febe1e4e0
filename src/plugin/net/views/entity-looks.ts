import { distance } from '../../../core/geometry'
import { SECOND } from '../../../core/time'
import type { Actor } from '../../../game/creatures/actor'
import type { Stack } from '../../../game/items/inventory'
import { hasClearLine } from '../../../game/motion/collision'
import type { Player } from '../../../game/player'
import { type Entity, type Metadata, attributesPacket, metadataPacket } from '../entity-packets'
import { toWireSlot } from '../item-slots'
import { busyHandOf, gearOf, poseOf, sharedFlagsOf } from '../player-stance'
import type { Session } from '../session'
import { textNbt } from '../text-nbt'
import { LastSent } from './view'

const STATUS_DIED = 3
const FLAG_AGGRESSIVE = 4
/** A client draws no name from further away. */
const NAME_RANGE = 64
/** A creature within `NEAR` blocks is looked at this often, and one further off that much more seldom. */
const GLANCE_EVERY = SECOND / 2
const NEAR = 16

/** How one entity looks to one viewer, its place aside. */
export class Looks {
  /** The beat at which it is next due a look, even if nothing has happened to it. */
  dueAt = 0
  private readonly last = new LastSent()

  constructor(
    private readonly session: Session,
    private readonly entity: Entity,
  ) {}

  /** What never changes. */
  introduce(): void {
    const { entity, session } = this
    if (entity.kind === 'actor') {
      session.out.send('entity_update_attributes', attributesPacket(entity, { 'generic.scale': entity.profile.scale }))
      // Otherwise a client shakes a piglin, and plays a warden's heartbeat for ever.
      this.syncActor(entity, { immune_to_zombification: true, silent: true })
    } else if (entity.kind === 'projectile') {
      const { item, gravity } = entity.launch
      this.send({ item_stack: this.slotOf({ item, count: 1 }), no_gravity: gravity === 0 })
    } else this.sync()
  }

  sync(): void {
    const { entity } = this
    if (entity.kind === 'actor') return this.syncActor(entity, {})
    this.dueAt = this.session.beats + GLANCE_EVERY
    if (entity.kind === 'player') this.syncPlayer(entity)
    if (entity.kind === 'item' && this.last.changed('count', entity.stack.count))
      this.send({ item: this.slotOf(entity.stack) })
  }

  private syncActor(actor: Actor, fields: Metadata): void {
    const { last } = this
    const { player, out, beats } = this.session
    const tagParts = [
      last.changed('health', Math.ceil(actor.vitals.health)),
      last.changed('maxHealth', actor.profile.maxHealth),
      last.changed('name', actor.name),
      last.changed('variant', actor.tagVariant(player)),
    ]
    if (tagParts.includes(true)) fields.custom_name = textNbt(actor.nameTag(player))
    if (beats >= this.dueAt) {
      const apart = distance(player, actor)
      const isInSight = apart <= NAME_RANGE && hasClearLine(actor.world, player.eyes, actor.eyes)
      if (last.changed('inSight', isInSight)) fields.custom_name_visible = isInSight
      this.dueAt = beats + Math.round(GLANCE_EVERY * Math.max(1, apart / NEAR))
    }
    if (last.changed('angry', actor.target !== undefined)) fields.mob_flags = actor.target ? FLAG_AGGRESSIVE : 0
    if (actor.holds && last.changed('holds', actor.holds)) this.equip([{ item: actor.holds, count: 1 }])
    if (!actor.isAlive && last.changed('dead', true)) {
      fields.health = 0
      out.send('entity_status', { entityId: actor.id, entityStatus: STATUS_DIED })
    }
    if (Object.keys(fields).length > 0) this.send(fields)
  }

  private syncPlayer(other: Player): void {
    const { last } = this
    const look = {
      shared_flags: sharedFlagsOf(other),
      pose: poseOf(other),
      living_entity_flags: busyHandOf(other),
      player_mode_customisation: this.session.sessionOf(other)?.skinParts ?? 0,
    }
    if (last.changed('look', Object.values(look).join()))
      this.send({ ...look, sleeping_pos: other.isAsleep ? other.bed : undefined })
    const gear = gearOf(other)
    if (last.changed('gear', gear.map((stack) => stack?.item).join())) this.equip(gear)
  }

  private equip(gear: (Stack | undefined)[]): void {
    const equipments = gear.map((stack, slot) => ({ slot, item: this.slotOf(stack) }))
    this.session.out.send('entity_equipment', { entityId: this.entity.id, equipments })
  }

  private send(fields: Metadata): void {
    this.session.out.send('entity_metadata', metadataPacket(this.entity, fields))
  }

  private slotOf(stack: Stack | undefined): object {
    return toWireSlot(stack, this.session.game.content.items)
  }
}
