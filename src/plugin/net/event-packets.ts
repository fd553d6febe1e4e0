import type { Point } from '../../core/geometry'
import { DEGREES, type Entity } from '../../engine/entities/entity'
import { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import type { World } from '../../engine/world/world'
import { known, registry } from '../../minecraft/registry'
import { encode } from './encode'
import { toWireVelocity } from './entity-packets'
import type { Outbox } from './outbox'
import type { Clientbound, Particle } from './packet-types'
import type { Session } from './session'
import { soundNamed, soundOn } from './sound-packets'
import { textNbt } from './text-nbt'
import type { EntityTracker } from './tracking/entity-tracker'

const SOUND_RANGE = 24
const PARTICLE_RANGE = 32
const EFFECT_BLOCK_BROKEN = 2001
const NO_CRACKS = -1
const STATUS_FINISHED_USING = 9

/** A client numbers damage types in the order in which it was sent them at login. */
const DAMAGE_TYPES = (registry.loginPacket.dimensionCodec as unknown as Record<string, { entries: { key: string }[] }>)[
  'minecraft:damage_type'
]!.entries.map(({ key }) => key)

/** Turns the game's one-off events into packets for those who would notice them. */
export function relayEvents({ events }: Game, sessions: ReadonlyMap<Player, Session>, tracker: EntityTracker): void {
  const sessionsOf = (players: readonly Player[]) =>
    players.map((player) => sessions.get(player)).filter((each) => each !== undefined)
  const only = (player: Player) => sessionsOf([player])
  const everyone = () => [...sessions.values()]
  const near = (world: World, at: Point, range: number, except?: Player) =>
    sessionsOf(world.playersWithin(range, at).filter((player) => player !== except))
  const watching = (entity: Entity) => tracker.gridOf(entity.world).viewersOf(entity)

  events.during('message', ({ to, text }) =>
    send(only(to), 'system_chat', { content: textNbt(text), isActionBar: false }),
  )
  events.during('actionBar', ({ to, text }) =>
    send(only(to), 'system_chat', { content: textNbt(text), isActionBar: true }),
  )
  events.during('announcement', ({ text, except = [] }) =>
    send(
      everyone().filter(({ player }) => !except.includes(player)),
      'system_chat',
      { content: textNbt(text), isActionBar: false },
    ),
  )
  events.during('title', ({ to, title, subtitle }) => {
    send(only(to), 'set_title_time', { fadeIn: 10, stay: 50, fadeOut: 15 })
    send(only(to), 'set_title_subtitle', { text: textNbt(subtitle) })
    send(only(to), 'set_title_text', { text: textNbt(title) })
  })

  events.during('sound', ({ world, at, name, pitch = 1, except }) => {
    const eighths = { x: Math.round(at.x * 8), y: Math.round(at.y * 8), z: Math.round(at.z * 8) }
    send(near(world, at, SOUND_RANGE, except), 'sound_effect', {
      sound: soundNamed(name),
      soundCategory: 'neutral',
      ...eighths,
      volume: 1,
      pitch,
      seed: 0n,
    })
  })
  events.during('cue', ({ to, name }) => send(only(to), 'entity_sound_effect', soundOn(to, name, 'neutral')))
  events.during('particles', ({ world, at, name, count = 1, spread = 0, to }) => {
    // Content may name only the particles that need no data.
    const particle = { type: known('particle', name, registry.particlesByName).name } as Particle
    const cloud = {
      longDistance: false,
      offsetX: spread,
      offsetY: spread,
      offsetZ: spread,
      velocityOffset: 0,
      amount: count,
    }
    for (const { x, y, z } of at)
      send(to ? only(to) : near(world, { x, y, z }, PARTICLE_RANGE), 'world_particles', { x, y, z, ...cloud, particle })
  })

  events.during('blockCracked', ({ digger, at, stage = NO_CRACKS }) =>
    send(watching(digger), 'block_break_animation', { entityId: digger.id, location: at, destroyStage: stage }),
  )
  events.during('blockBroken', ({ world, at, state, player }) => {
    const debris = { effectId: EFFECT_BLOCK_BROKEN, location: at, data: state, global: false }
    send(near(world, at, PARTICLE_RANGE, player), 'world_event', debris)
  })
  events.during('chestLid', ({ world, at, isOpen }) => {
    const lid = { location: at, byte1: 1, byte2: Number(isOpen), blockId: registry.blocksByName.chest!.id }
    send(near(world, at, PARTICLE_RANGE), 'block_action', lid)
  })

  events.during('swing', ({ entity }) => send(watching(entity), 'animation', { entityId: entity.id, animation: 0 }))
  events.during('velocityChanged', ({ entity, velocity }) => {
    // Others see a player move by their positions alone.
    const viewers = entity instanceof Player ? only(entity) : watching(entity)
    send(viewers, 'entity_velocity', { entityId: entity.id, velocity: toWireVelocity(velocity) })
  })
  events.during('collected', ({ entity, by }) =>
    send(watching(entity), 'collect', { collectedEntityId: entity.id, collectorEntityId: by.id, pickupItemCount: 1 }),
  )
  events.during('itemCooldown', ({ to, item, ticks }) =>
    send(only(to), 'set_cooldown', { itemID: known('item', item, registry.itemsByName).id, cooldownTicks: ticks }),
  )
  events.during('damaged', ({ victim, source: { type, attacker, from } }) => {
    const viewers = [...watching(victim), ...(victim instanceof Player ? only(victim) : [])]
    // Ids are sent plus 1, so that 0 can mean nobody.
    const source = attacker ? attacker.id + 1 : 0
    const sourceTypeId = DAMAGE_TYPES.indexOf(`minecraft:${type}`)
    send(viewers, 'damage_event', { entityId: victim.id, sourceTypeId, sourceCauseId: source, sourceDirectId: source })
    if (!from || !(victim instanceof Player)) return
    // Their view tilts away from the blow.
    const yaw = Math.atan2(from.z - victim.z, from.x - victim.x) * DEGREES - victim.yaw
    send(only(victim), 'hurt_animation', { entityId: victim.id, yaw })
  })
  events.during('itemPickedUp', ({ item, by, stack: { count } }) =>
    send(watching(item), 'collect', { collectedEntityId: item.id, collectorEntityId: by.id, pickupItemCount: count }),
  )
  events.during('itemConsumed', ({ player }) => {
    send(only(player), 'entity_status', { entityId: player.id, entityStatus: STATUS_FINISHED_USING })
    sessions.get(player)?.windows.resync()
  })
}

function send<Name extends keyof Clientbound>(
  recipients: readonly { readonly out: Outbox }[],
  name: Name,
  params: Clientbound[Name],
): void {
  if (recipients.length === 0) return
  const frame = encode(name, params)
  for (const { out } of recipients) out.sendFrame(frame)
}
