import { distance } from '../../../core/geometry'
import { SECOND } from '../../../core/time'
import { battleTag } from '../../../engine/combat/battle-tag'
import type { Mob } from '../../../engine/entities/mob'
import type { Player } from '../../../engine/entities/player'
import type { Prop } from '../../../engine/entities/prop'
import type { Stack } from '../../../engine/items/inventory'
import { hasClearLine } from '../../../engine/motion/collision'
import { BED } from '../../../game/survival/beds'
import { type Metadata, metadataPacket, type ShownEntity } from '../entity-packets'
import { toWireSlot } from '../item-slots'
import { changeFrameOf, FLAG_GLOWING, initialFramesOf } from '../mob-frames'
import type { Outbox } from '../outbox'
import type { Slot } from '../packet-types'
import { activeHandOf, equipmentOf, poseOf, sharedFlagsOf } from '../player-metadata'
import type { TrackedEntity, Viewer } from '../tracking/tracked-entity'
import type { ViewContext } from './view'

export interface ViewerContext extends ViewContext {
  skinPartsOf(other: Player): number
}

const STATUS_DIED = 3
/** A client draws no name from further away. */
const NAME_RANGE = 64
/** A creature's line of sight is checked each second, and a second later for each of these blocks that it is away. */
const NEAR = 16

/** What one viewer has been told of one entity, its position aside. There are tens of thousands. */
export class ViewerState implements Viewer {
  readonly entity: ShownEntity
  readonly player: Player
  readonly out: Outbox
  /** The network tick from which it is due a check, even if nothing has happened to it. */
  private dueAt = 0
  // As the client has them.
  private look: string | number | undefined
  private gear: string | undefined
  private profile: Mob['profile'] | undefined
  private battleVersion = 0
  private variant = 0
  private isInSight: boolean | undefined
  private isAngry = false
  private isDead = false

  constructor(
    private readonly context: ViewerContext,
    readonly tracked: TrackedEntity,
  ) {
    this.entity = tracked.entity
    this.player = context.player
    this.out = context.out
  }

  sendInitialState(): void {
    const { entity } = this
    if (entity.kind === 'mob') this.out.sendFrame(initialFramesOf(entity))
    if (entity.kind === 'projectile') {
      const { item, gravity } = entity.launch
      this.send({ item_stack: this.slotOf({ item, count: 1 }), no_gravity: gravity === 0 })
    }
    this.sync()
  }

  sync(): void {
    const { entity } = this
    if (entity.kind === 'mob') this.syncMob(entity)
    else if (entity.kind === 'player') this.syncPlayer(entity)
    else if (entity.kind === 'prop') this.syncProp(entity)
    else if (entity.kind === 'item' && this.look !== entity.stack.count) {
      this.look = entity.stack.count
      this.send({ item: this.slotOf(entity.stack) })
    }
  }

  syncIfDue(): void {
    if (this.context.networkTicks >= this.dueAt) this.sync()
  }

  /** Makes a mob glow, for this viewer alone. */
  setOutline(isOutlined: boolean): void {
    if (this.entity.kind === 'mob') this.send({ shared_flags: isOutlined || this.entity.glows ? FLAG_GLOWING : 0 })
  }

  private syncMob(mob: Mob): void {
    const { player, networkTicks } = this.context
    const { profile, holds } = mob
    const health = Math.ceil(mob.health)
    const variant = mob.tagVariant?.(player) ?? 0
    const isAngry = mob.target !== undefined
    const isInSight = networkTicks >= this.dueAt ? this.checkLineOfSight(mob) : this.isInSight
    const dies = !this.isDead && !mob.isAlive
    const battleVersion = mob.mayHaveEffects ? mob.battleState.version : 0
    const hasNewTag =
      health !== this.look ||
      variant !== this.variant ||
      profile !== this.profile ||
      battleVersion !== this.battleVersion
    if (holds !== this.gear) this.equip([holds === undefined ? undefined : { item: holds, count: 1 }])
    this.gear = holds
    if (!hasNewTag && isInSight === this.isInSight && isAngry === this.isAngry && !dies) return

    if (dies) this.out.send('entity_status', { entityId: mob.id, entityStatus: STATUS_DIED })
    this.out.sendFrame(
      changeFrameOf(mob, {
        tag: hasNewTag ? [mob.nameTag(player), ...battleTag(mob.battleState)] : undefined,
        isInSight: isInSight === this.isInSight ? undefined : isInSight,
        isAngry: isAngry === this.isAngry ? undefined : isAngry,
        dies,
      }),
    )
    this.look = health
    this.variant = variant
    this.battleVersion = battleVersion
    this.profile = profile
    this.isInSight = isInSight
    this.isAngry = isAngry
    this.isDead ||= dies
  }

  /** Whether its name should show. */
  private checkLineOfSight(mob: Mob): boolean {
    const { player, networkTicks } = this.context
    const apart = distance(player, this.tracked.place)
    this.dueAt = networkTicks + SECOND * Math.floor(apart / NEAR) + SECOND / 4
    return apart <= NAME_RANGE && hasClearLine(mob.world, player.eyes, mob.eyes)
  }

  private syncPlayer(other: Player): void {
    const skinParts = this.context.skinPartsOf(other)
    const variant = this.tracked.revision * 0x100 + skinParts
    if (this.look !== undefined && variant === this.variant) return
    this.variant = variant
    const fields = {
      shared_flags: sharedFlagsOf(other),
      pose: poseOf(other),
      living_entity_flags: activeHandOf(other),
      player_mode_customisation: skinParts,
    }
    const stacks = equipmentOf(other)
    const [look, gear] = [Object.values(fields).join(), stacks.map((stack) => stack?.item).join()]
    if (look !== this.look) this.send({ ...fields, sleeping_pos: other.isAsleep ? BED.of(other).head : undefined })
    if (gear !== this.gear) this.equip(stacks)
    this.look = look
    this.gear = gear
  }

  private syncProp({ revision, metadata }: Prop): void {
    if (revision === this.look) return
    this.look = revision
    const { item, ...fields } = metadata
    this.send('item' in metadata ? { ...fields, item: this.slotOf(item) } : fields)
  }

  private equip(gear: (Stack | undefined)[]): void {
    const equipments = gear.map((stack, slot) => ({ slot, item: this.slotOf(stack) }))
    this.out.send('entity_equipment', { entityId: this.entity.id, equipments })
  }

  private send(fields: Metadata): void {
    this.out.send('entity_metadata', metadataPacket(this.entity, fields))
  }

  private slotOf(stack: Stack | undefined): Slot {
    return toWireSlot(stack, this.context.game.content.items)
  }
}
