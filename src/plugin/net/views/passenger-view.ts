import type { Entity } from '../../../engine/entities/entity'
import { Mob } from '../../../engine/entities/mob'
import { attributesPacket, metadataPacket, toAngleByte } from '../entity-packets'
import type { EntityTracker } from '../tracking/entity-tracker'
import type { View, ViewContext } from './view'

interface PassengerContext extends Pick<ViewContext, 'player' | 'out'> {
  readonly entities: { readonly ridersRevision: number; shows(entity: Entity): boolean }
}

/** A client draws a heart for every two points of its vehicle's health, in place of the food bar. This makes one row. */
const VEHICLE_HEALTH = 20

/** Who sits on what. A client forgets a seat along with either entity, so it is told again whenever it has both. */
export class PassengerView implements View {
  /** The passengers that the client has on each vehicle. */
  private readonly sent = new Map<Entity, string>()
  private revision = -1
  private ownVehicle: Entity | undefined
  private healthSent: number | undefined
  /** The vehicle that the client moves by itself, and its ride's setbacks as they were last told. */
  private driven: { readonly vehicle: Entity; readonly setbacks: number } | undefined

  constructor(
    private readonly context: PassengerContext,
    private readonly tracker: Pick<EntityTracker, 'vehicles' | 'seatsRevision'>,
  ) {}

  sync(): void {
    const { entities } = this.context
    // Both only go up.
    const revision = entities.ridersRevision + this.tracker.seatsRevision
    if (revision !== this.revision) {
      for (const vehicle of [...this.sent.keys(), ...this.tracker.vehicles]) {
        if (entities.shows(vehicle)) this.syncSeats(vehicle)
        else this.sent.delete(vehicle)
      }
    }
    this.revision = revision
    this.syncOwnVehicle()
  }

  private syncSeats(vehicle: Entity): void {
    const { player, entities, out } = this.context
    const passengers = vehicle.passengers.filter((each) => each === player || entities.shows(each)).map(({ id }) => id)
    const seats = passengers.join()
    if (seats !== (this.sent.get(vehicle) ?? '')) out.send('set_passengers', { entityId: vehicle.id, passengers })
    if (seats) this.sent.set(vehicle, seats)
    else this.sent.delete(vehicle)
  }

  private syncOwnVehicle(): void {
    const { player, out } = this.context
    const vehicle = player.ride && this.sent.has(player.ride.vehicle) ? player.ride.vehicle : undefined
    // Mineflayer takes only this for a dismount. To a real client it is about a leash, which no player has.
    if (this.ownVehicle && !player.ride) out.send('attach_entity', { entityId: player.id, vehicleId: -1 })
    if (vehicle !== this.ownVehicle) this.healthSent = undefined
    if (vehicle ?? !player.ride) this.ownVehicle = vehicle
    if (vehicle instanceof Mob) this.syncHearts(vehicle as Mob)
    this.syncDriving(vehicle)
  }

  /** A driver's client ignores the moves that it is sent, so before and after it must be told just where its boat is. */
  private syncDriving(vehicle: Entity | undefined): void {
    const { player, entities, out } = this.context
    const before = this.driven
    const setbacks = player.ride?.setbacks
    this.driven = vehicle && setbacks !== undefined ? { vehicle, setbacks } : undefined
    if (before?.vehicle === this.driven?.vehicle && before?.setbacks === this.driven?.setbacks) return
    if (before && before.vehicle !== vehicle && entities.shows(before.vehicle)) {
      const { id: entityId, position, yaw, onGround } = before.vehicle
      out.send('entity_teleport', { entityId, ...position, yaw: toAngleByte(yaw), pitch: 0, onGround })
    }
    if (vehicle && this.driven) out.send('vehicle_move', { ...vehicle.position, yaw: vehicle.yaw, pitch: 0 })
  }

  private syncHearts(mount: Mob): void {
    const { out } = this.context
    const health = Math.ceil((VEHICLE_HEALTH * mount.health) / mount.maxHealth)
    if (this.healthSent === undefined)
      out.send('entity_update_attributes', attributesPacket(mount, [['generic.max_health', VEHICLE_HEALTH]]))
    if (health !== this.healthSent) out.send('entity_metadata', metadataPacket(mount, { health }))
    this.healthSent = health
  }
}
