import { distance } from '../../../core/geometry'
import { SECOND } from '../../../core/time'
import type { Actor } from '../../../game/creatures/actor'
import { ARMOR, OFF_HAND, type Stack } from '../../../game/items/inventory'
import { hasClearLine } from '../../../game/motion/collision'
import type { Player } from '../../../game/player'
import { type Entity, attributesPacket, metadataPacket } from '../entity-packets'
import { Track } from '../entity-tracks'
import { toWireSlot } from '../item-slots'
import { busyHandOf, poseOf, sharedFlagsOf } from '../player-stance'
import type { Session } from '../session'
import { textNbt } from '../text-nbt'
import { LastSent, type View } from './view'

/** A little past the furthest spawn. */
const CREATURE_RANGE = 72
const PLAYER_RANGE = 128
const OBJECT_RANGE = 48
/** Spreads the work of a teleport into a crowd over a few ticks. */
const ARRIVALS_PER_TICK = 8
const SIGHT_CHECK_EVERY = SECOND / 2
const STATUS_DIED = 3
const FLAG_AGGRESSIVE = 4

interface Shown {
  revision: number
  readonly last: LastSent
}

/** The creatures, players and projectiles that one player can see. */
export class EntityView implements View {
  private readonly shown = new Map<Entity, Shown>()

  constructor(
    private readonly session: Session,
    private readonly sessionOf: (player: Player) => Session | undefined,
  ) {}

  shows(entity: Entity): boolean {
    return this.shown.has(entity)
  }

  sync(): void {
    const { game, out } = this.session
    const visible = this.visibleNow()
    this.hide([...this.shown.keys()].filter((entity) => !visible.has(entity)))
    let arrivals = 0
    for (const entity of visible) {
      const isNew = !this.shown.has(entity)
      if (isNew && ++arrivals > ARRIVALS_PER_TICK) continue
      const track = Track.of(entity)
      const shown = this.shown.get(entity) ?? this.show(entity, track)
      for (const frame of track.since(shown.revision)) out.sendFrame(frame)
      shown.revision = track.revision
      if (entity.kind === 'actor') this.syncActor(entity, shown.last, isNew)
      if (entity.kind === 'player') this.syncPlayer(entity, shown.last)
      if (entity.kind === 'item' && shown.last.changed('count', entity.stack.count)) {
        out.send('entity_metadata', metadataPacket(entity, { item: toWireSlot(entity.stack, game.content.items) }))
      }
    }
  }

  clear(): void {
    this.hide([...this.shown.keys()])
  }

  private visibleNow(): Set<Entity> {
    const { player, chunks } = this.session
    const { world } = player
    const others = world.playersWithin(PLAYER_RANGE, player).filter((other) => other !== player && other.canAct)
    const objects = [...world.projectiles, ...world.groundItems].filter(
      (object) => distance(object, player) <= OBJECT_RANGE,
    )
    const near = [...others, ...world.actors.within(CREATURE_RANGE, player), ...objects]
    return new Set(near.filter((entity) => chunks.shows(entity)))
  }

  private show(entity: Entity, track: Track): Shown {
    const { game, out } = this.session
    const shown = { revision: track.revision, last: new LastSent() }
    this.shown.set(entity, shown)
    out.sendFrame(track.spawn())
    if (entity.kind === 'actor')
      out.send('entity_update_attributes', attributesPacket(entity, { 'generic.scale': entity.profile.scale }))
    if (entity.kind === 'projectile') {
      const item = toWireSlot({ item: entity.launch.item, count: 1 }, game.content.items)
      out.send('entity_metadata', metadataPacket(entity, { item_stack: item, no_gravity: entity.launch.gravity === 0 }))
    }
    return shown
  }

  private hide(entities: Entity[]): void {
    for (const entity of entities) this.shown.delete(entity)
    if (entities.length > 0) this.session.out.send('entity_destroy', { entityIds: entities.map(({ id }) => id) })
  }

  private syncActor(actor: Actor, last: LastSent, isNew: boolean): void {
    const { player, out, beats } = this.session
    const fields: Parameters<typeof metadataPacket>[1] = {}
    // Otherwise a client shakes a piglin, and plays a warden's heartbeat for ever.
    if (isNew) Object.assign(fields, { immune_to_zombification: true, silent: true })
    if (last.changed('tag', `${Math.ceil(actor.vitals.health)} ${actor.profile.maxHealth} ${actor.tagVariant(player)}`))
      fields.custom_name = textNbt(actor.nameTag(player))
    if (isNew || (beats + actor.id) % SIGHT_CHECK_EVERY === 0) {
      const isInSight = hasClearLine(actor.world, player.eyes, actor.eyes)
      if (last.changed('inSight', isInSight)) fields.custom_name_visible = isInSight
    }
    if (last.changed('angry', actor.target !== undefined)) fields.mob_flags = actor.target ? FLAG_AGGRESSIVE : 0
    if (actor.holds && last.changed('holds', actor.holds)) this.equip(actor, [{ item: actor.holds, count: 1 }])
    if (!actor.isAlive && last.changed('dead', true)) {
      fields.health = 0
      out.send('entity_status', { entityId: actor.id, entityStatus: STATUS_DIED })
    }
    if (Object.keys(fields).length > 0) out.send('entity_metadata', metadataPacket(actor, fields))
  }

  private syncPlayer(other: Player, last: LastSent): void {
    const { out } = this.session
    const { inventory } = other
    const look = {
      shared_flags: sharedFlagsOf(other),
      pose: poseOf(other),
      living_entity_flags: busyHandOf(other),
      player_mode_customisation: this.sessionOf(other)?.skinParts ?? 0,
    }
    if (last.changed('look', Object.values(look).join())) {
      out.send(
        'entity_metadata',
        metadataPacket(other, { ...look, sleeping_pos: other.isAsleep ? other.bed : undefined }),
      )
    }
    // The protocol counts the hands, and then the armour from the feet up.
    const gear = [inventory.held, inventory.slots[OFF_HAND], ...inventory.slots.slice(ARMOR, OFF_HAND).reverse()]
    if (last.changed('gear', gear.map((stack) => stack?.item).join())) this.equip(other, gear)
  }

  private equip({ id }: Entity, gear: (Stack | undefined)[]): void {
    const { game, out } = this.session
    const equipments = gear.map((stack, slot) => ({ slot, item: toWireSlot(stack, game.content.items) }))
    out.send('entity_equipment', { entityId: id, equipments })
  }
}
