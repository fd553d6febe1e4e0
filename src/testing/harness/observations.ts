import type { Bot } from 'mineflayer'
import { type NBT, simplify } from 'prismarine-nbt'
import type { Point } from '../../core/geometry'
import { registry } from '../../minecraft/registry'

export interface Message {
  readonly text: string
  /** That of its first words. */
  readonly color: string | undefined
}

/** Anything but a player that has come into view. */
export interface SeenEntity {
  readonly id: number
  readonly model: string
  readonly firstAt: Point
  /** All that its name tag says. */
  label?: string
  /** `owner` is the trainer of a companion. A guardian's `name` starts with `Alpha`. */
  tag?: { readonly owner: string | undefined; readonly name: string; readonly level: number }
  /** In view, and alive. */
  isPresent: boolean
}

interface Component {
  text?: string
  color?: string
  extra?: Component[]
}

interface Packets {
  registry_data: { id: string; entries: { key: string }[] }
  system_chat: { content: NBT; isActionBar: boolean }
  damage_event: { entityId: number; sourceTypeId: number }
  spawn_entity: Point & { entityId: number; type: number }
  entity_metadata: { entityId: number; metadata: { key: number; value: unknown }[] }
  entity_status: { entityId: number; entityStatus: number }
  entity_destroy: { entityIds: number[] }
  scoreboard_objective: { displayText: NBT }
  scoreboard_score: { itemName: string; value: number; display_name: NBT }
  reset_score: { entity_name: string }
  boss_bar: { title?: NBT }
  game_state_change: { reason: string; gameMode: number }
  position: Point
  login: { worldState: { name: string } }
  respawn: Packets['login']
}

const NAME_TAG = /^(?:(\.?\w+)'s )?(.+) Lv (\d+)(?: ❤.*)?$/
const CUSTOM_NAME_KEY = 2
const STATUS_DIED = 3

/** What a client has been told, oldest first. To see what an act leads to, note a list's length before it. */
export class Observations {
  readonly messages: Message[] = []
  /** The damage type of each hurt to the player, such as `freeze`. */
  readonly damage: string[] = []
  readonly entities: SeenEntity[] = []
  /** Where the server has put the player. */
  readonly teleports: Point[] = []
  /** The name of the world that the player is in. */
  world = ''
  /** From 0 to 1, as the client was last told. */
  rainLevel = 0
  sidebarTitle = ''
  /** The last that any boss bar was given. */
  bossBarTitle = ''
  private readonly scores = new Map<string, { value: number; text: string }>()
  private readonly byId = new Map<number, SeenEntity>()
  private damageTypes: string[] = []

  constructor(bot: Bot) {
    const on = <Name extends keyof Packets>(name: Name, listener: (packet: Packets[Name]) => void) =>
      bot._client.on(name as string, listener)

    on('registry_data', ({ id, entries }) => {
      if (id === 'minecraft:damage_type') this.damageTypes = entries.map(({ key }) => key.replace('minecraft:', ''))
    })
    on('damage_event', ({ entityId, sourceTypeId }) => {
      if (entityId === bot.entity.id) this.damage.push(this.damageTypes[sourceTypeId] ?? `type ${sourceTypeId}`)
    })
    on('system_chat', ({ content, isActionBar }) => {
      if (!isActionBar) this.messages.push(readText(content))
    })
    // The library's own scoreboard predates these packets.
    on('scoreboard_objective', ({ displayText }) => (this.sidebarTitle = readText(displayText).text))
    on('scoreboard_score', ({ itemName, value, display_name }) =>
      this.scores.set(itemName, { value, text: readText(display_name).text }),
    )
    on('boss_bar', ({ title }) => (this.bossBarTitle = title ? readText(title).text : this.bossBarTitle))
    on('game_state_change', ({ reason, gameMode: value }) => {
      if (reason === 'rain_level_change') this.rainLevel = value
    })
    on('reset_score', ({ entity_name }) => this.scores.delete(entity_name))
    on('position', ({ x, y, z }) => this.teleports.push({ x, y, z }))
    for (const arrival of ['login', 'respawn'] as const) on(arrival, ({ worldState }) => (this.world = worldState.name))

    on('spawn_entity', ({ entityId: id, type, x, y, z }) => {
      const entity = { id, model: registry.entities[type]!.name, firstAt: { x, y, z }, isPresent: true }
      if (entity.model === 'player') return
      this.entities.push(entity)
      this.byId.set(id, entity)
    })
    on('entity_metadata', ({ entityId, metadata }) => {
      const entity = this.byId.get(entityId)
      const customName = metadata.find(({ key }) => key === CUSTOM_NAME_KEY)?.value
      if (!entity || !customName) return
      entity.label = readText(customName as NBT).text
      entity.tag = parseNameTag(entity.label)
    })
    on('entity_status', ({ entityId, entityStatus }) => {
      if (entityStatus === STATUS_DIED) this.lose(entityId)
    })
    on('entity_destroy', ({ entityIds }) => entityIds.forEach((id) => this.lose(id)))
  }

  get present(): SeenEntity[] {
    return this.entities.filter(({ isPresent }) => isPresent)
  }

  /** Its rows, from the top. */
  get sidebar(): string[] {
    return [...this.scores.values()].sort((a, b) => b.value - a.value).map(({ text }) => text)
  }

  private lose(id: number): void {
    const entity = this.byId.get(id)
    if (entity) entity.isPresent = false
  }
}

export function parseNameTag(text: string): SeenEntity['tag'] {
  const [, owner, name, level] = NAME_TAG.exec(text) ?? []
  return name === undefined ? undefined : { owner, name, level: Number(level) }
}

export function readText(nbt: NBT): Message {
  const flatten = (part: Component): Component[] => [part, ...(part.extra ?? []).flatMap(flatten)]
  const root = simplify(nbt) as Component | string
  const parts = flatten(typeof root === 'string' ? { text: root } : root).filter(({ text }) => text)
  return { text: parts.map(({ text }) => text).join(''), color: parts[0]?.color }
}
