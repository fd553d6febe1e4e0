import { registry } from '../../src/minecraft/registry'
import { toWireSlot } from '../../src/plugin/net/item-slots'
import { COMMANDS } from '../support/commands'
import { shipped } from '../support/testbed'

const { types: shared, play } = registry.protocol
const TYPES = { ...shared, ...play.toServer.types }
const NAMES = Object.values(TYPES.packet[1][0].type[1].mappings)
/** Those that the game acts on come up more often. */
const FAVOURITES =
  `position position_look window_click window_click window_click set_creative_slot block_dig block_place
  use_entity use_item chat_command craft_recipe_request held_item_slot`.split(/\s+/)

const BITS = { i8: 8, u8: 8, i16: 16, i32: 32, varint: 32, ContainerID: 8 }
const FLOATS = [0, -0, 0.5, 1, -1, 90.5, 1e-40, 3e7, -3e7, 3e38, NaN, Infinity, -Infinity]
const TEXTS = [
  '',
  ' ',
  '/',
  '§k§',
  '😀',
  '\0\n',
  '__proto__',
  'constructor',
  '%s{"text":1}',
  'minecraft:register',
  '@a',
]
const PRIZES = ['diamond', 'netherite_sword', 'command_block', ...shipped.items.ids()]
const HONEST_COMMANDS = ['cs team', 'cs box', 'cs mail', 'cs record']

/** What no honest client sends, and so ends the connection. */
export function isFatal({ name, params }) {
  const numbers = /^(position|look|steer_vehicle|vehicle_move)/.test(name)
    ? params
    : name === 'use_item'
      ? params.rotation
      : {}
  return (
    Object.values(numbers).some((value) => typeof value === 'number' && !Number.isFinite(value)) ||
    (/^chat_(message|command)/.test(name) && (params.message ?? params.command).length > 256) ||
    (name === 'update_sign' && [1, 2, 3, 4].some((line) => params[`text${line}`].length > 384)) ||
    (name === 'held_item_slot' && (params.slotId < 0 || params.slotId > 8)) ||
    (name === 'pick_item' && (params.slot < 0 || params.slot > 35)) ||
    (name === 'block_place' && (params.direction < 0 || params.direction > 5))
  )
}

/**
 * Makes packets of every kind that a playing client has, from the protocol's own description. Values are at and past
 * the edges of their range, or else taken from the `scene`, so that they get past the first checks.
 */
export class WildPackets {
  constructor(
    private readonly random,
    private readonly scene: { home; afar; entityIds: number[]; windowId: () => number },
  ) {}

  next() {
    const name = this.random.pick(this.random.chance(0.7) ? FAVOURITES : NAMES)
    const type = TYPES.packet[1][1].type[1].fields[name]
    const params = this.valueOf(type, name, {})
    if (name.startsWith('position') && this.random.chance(0.7)) Object.assign(params, this.near(this.scene.home, 4))
    return { name, params }
  }

  private valueOf(type, field, siblings) {
    const { random } = this
    const [kind, shape] = Array.isArray(type) ? type : [type]
    if (kind in BITS) return this.integer(kind, field)
    switch (kind) {
      case 'container':
        return shape.reduce(
          (value, { name, type: inner }) => ({ ...value, [name]: this.valueOf(inner, name, value) }),
          {},
        )
      case 'switch':
        return this.valueOf(shape.fields[siblings[shape.compareTo]] ?? 'void', field, siblings)
      case 'option':
        return random.chance(0.5) ? this.valueOf(shape, field, siblings) : undefined
      case 'array':
        return Array.from({ length: random.int(0, 3) }, () => this.valueOf(shape.type, field, siblings))
      case 'mapper':
        return random.pick([...Object.values(shape.mappings), 99])
      case 'buffer':
      case 'restBuffer':
        return Buffer.alloc(shape?.count ?? random.int(0, 40), random.int(0, 255))
      case 'void':
        return undefined
      case 'bool':
        return random.chance(0.5)
      case 'f32':
      case 'f64':
        return random.chance(0.8) ? random.between(-2, 2) : random.pick(FLOATS)
      case 'i64':
        return random.pick([0n, -1n, 2n ** 63n - 1n])
      case 'UUID':
        return 'ffffffff-0000-0000-0000-000000000001'
      case 'string':
        return this.text(field)
      case 'position':
        return this.block()
      case 'Slot':
        return this.slot()
      default:
        return this.valueOf(TYPES[kind], field, siblings)
    }
  }

  private integer(kind, field) {
    const { random, scene } = this
    if (field === 'target' && random.chance(0.7)) return random.pick(scene.entityIds)
    if (field === 'windowId' && random.chance(0.8)) return scene.windowId()
    if (random.chance(0.8)) return random.int(0, /^(slot|location|mouseButton)$/.test(field) ? 60 : 6)
    const isSigned = kind.startsWith('i') || kind === 'varint'
    const half = 2 ** (BITS[kind] - 1)
    const edges = isSigned ? [-1, -999, -half, half - 1, 40, 99] : [2 * half - 1, half, 40]
    return random.pick(edges.filter((edge) => edge >= -half))
  }

  private text(field) {
    const { random } = this
    if (random.chance(0.02)) return random.pick(['a', 'é', ' ']).repeat(random.pick([256, 257, 10_000]))
    if (field === 'recipe') return `cobblesurvival:${random.pick(PRIZES)}`
    if (field !== 'command' && field !== 'text') return random.pick(TEXTS)
    if (random.chance(0.2)) return random.pick(HONEST_COMMANDS)
    const { path } = random.pick(COMMANDS.filter(({ who }) => who === 'operator'))
    return [...path, random.pick([...TEXTS, '@s']), random.pick(PRIZES)].slice(0, random.int(1, 5)).join(' ')
  }

  private block() {
    const { random, scene } = this
    const edge = (bits) => random.pick([-(2 ** bits), 2 ** bits - 1, 0])
    if (random.chance(0.2)) return { x: edge(25), y: edge(11), z: edge(25) }
    const { x, y, z } = this.near(random.pick([scene.home, scene.afar]), 2)
    return { x: Math.floor(x), y: Math.floor(y) - 1, z: Math.floor(z) }
  }

  private near({ x, y, z }, reach) {
    const off = () => this.random.between(-reach, reach)
    return { x: x + off(), y: this.random.chance(0.7) ? y : y + off(), z: z + off() }
  }

  private slot() {
    const { random } = this
    if (random.chance(0.2)) return { itemCount: 0 }
    const slot = toWireSlot(
      { item: random.pick(PRIZES), count: random.pick([1, 64, 99, -1, 2 ** 31 - 1]) },
      shipped.items,
    )
    return random.chance(0.1) ? { ...slot, itemId: random.pick([-1, 0, 99_999]) } : slot
  }
}
