import { type Bot, type EquipmentDestination, createBot } from 'mineflayer'
import { type Point, formatBlock } from '../../core/geometry'
import { SECOND } from '../../core/time'
import { EFFECT_IDS } from '../../minecraft/effects'
import { speakModifiedUtf8 } from '../../minecraft/nbt'
import { MINECRAFT_VERSION } from '../../minecraft/registry'
import type * as Public from '../types'
import { Observations, type SeenEntity } from './observations'
import { idOf } from './stacks'
import { Waiter } from './waiter'

type Item = ReturnType<Bot['inventory']['items']>[number]

/** In chunks. Enough to see most of what spawns. */
const VIEW_DISTANCE = 3
const MESSAGES_QUOTED = 3
/** A reply comes ahead of its own tick's news, so it takes a second one to be sure of them. */
const FLUSHES_TO_SETTLE = 2
const PLAYER_LIST = /^Online: /
const DRINKING_TICKS = 2 * SECOND
const DESTINATIONS = { head: 'head', chest: 'torso', legs: 'legs', feet: 'feet' } as const
/** At mineflayer's own 0.3, rounding lets a bot into some walls, from which the server pulls it back. */
const VANILLA_HITBOX = { playerHalfWidth: Math.fround(0.3), playerHeight: Math.fround(1.8) }
const REFUSAL = /^(Unknown |Usage: |You do not have permission|That command failed)/

/**
 * A mineflayer bot that plays, and notes what it sees. The helpers that set a scene need it to be an operator.
 * It stays exactly where it is put, until `bot.physicsEnabled` is set.
 */
export class Tester implements Public.Tester {
  readonly bot: Bot
  readonly seen: Observations
  private readonly waiter = new Waiter(() => {
    const heard = this.seen.messages.slice(-MESSAGES_QUOTED).map(({ text }) => `"${text}"`)
    return `${this.name} last heard: ${heard.join(', ') || 'nothing'}`
  })
  hasLeft = false
  private hasSpawned = false

  /** A new player is left with the starter menu open. */
  static async join(port: number, name: string, viewDistance = VIEW_DISTANCE): Promise<Tester> {
    const tester = new Tester(port, name, viewDistance)
    await tester.until('the world to appear', () => tester.hasSpawned)
    return tester
  }

  private constructor(
    port: number,
    readonly name: string,
    viewDistance: number,
  ) {
    this.bot = createBot({
      host: '127.0.0.1',
      port,
      username: name,
      auth: 'offline',
      version: MINECRAFT_VERSION,
      viewDistance,
      physicsEnabled: false,
      hideErrors: true,
      // Every wait has a deadline of its own, which says more.
      checkTimeoutInterval: 600_000,
    })
    speakModifiedUtf8(this.bot._client)
    this.seen = new Observations(this.bot)
    // Once every listener has had the packet.
    this.bot._client.on('packet', () => queueMicrotask(() => this.waiter.notify()))
    this.bot.on('physicsTick', () => queueMicrotask(() => this.waiter.notify()))
    this.bot.once('spawn', () => {
      this.hasSpawned = true
      Object.assign(this.bot.physics, VANILLA_HITBOX)
    })
    this.bot.on('kicked', (reason) => this.waiter.end(`${name} was kicked (${JSON.stringify(reason)})`))
    this.bot.on('error', (error) => this.waiter.end(`${name}'s client failed (${error.message})`))
    this.bot.on('end', () => {
      this.hasLeft = true
      this.waiter.end(`${name} was disconnected`)
    })
  }

  /** Looks again after each packet and each step. `what` completes "waiting for ...". */
  until<T>(what: string, probe: () => T | undefined | null | false): Promise<T> {
    return this.waiter.until(what, probe)
  }

  /** Sends a line such as `/cs zone`, and waits for a message that matches `reply`. */
  async command(line: string, reply: RegExp): Promise<RegExpExecArray> {
    const { messages } = this.seen
    const from = messages.length
    this.bot.chat(line)
    const { text } = await this.until(`the reply to ${line}`, () =>
      messages.slice(from).find((message) => reply.test(message.text) || REFUSAL.test(message.text)),
    )
    const match = reply.exec(text)
    if (!match) throw new Error(`${line} was refused: ${text}`)
    return match
  }

  /** Sends a line, and returns all that was said up to the end of its answer. */
  async ask(line: string): Promise<string[]> {
    const from = this.seen.messages.length
    this.bot.chat(line)
    await this.settle()
    const said = this.seen.messages.slice(from).map(({ text }) => text)
    // The last lists of players are the answers to `settle`.
    const own = said.flatMap((text, index) => (PLAYER_LIST.test(text) ? index : [])).slice(-FLUSHES_TO_SETTLE)
    return said.filter((_, index) => !own.includes(index))
  }

  waitForChat(pattern: RegExp, from = 0): Promise<RegExpExecArray> {
    const matches = () => this.seen.messages.slice(from).map(({ text }) => pattern.exec(text))
    return this.until(`a message that matches ${String(pattern)}`, () => matches().find(Boolean))
  }

  /** Waits until the server has taken in all that was sent, and has shown what came of it. */
  async settle(): Promise<void> {
    for (let i = 0; i < FLUSHES_TO_SETTLE; i++) await this.flush()
  }

  /** Waits until the server has taken in all that was sent. */
  async flush(): Promise<void> {
    await this.command('/list', PLAYER_LIST)
  }

  /** When this returns, the bot has seen what the ticks led to. */
  async sprint(ticks: number): Promise<void> {
    if (ticks > 0) await this.command(`/tick sprint ${Math.ceil(ticks)}`, /^Sprint completed/)
  }

  /** Runs a command that moves this player, such as `/cs tp jungle`, and waits for the ground there. */
  async travel(line: string): Promise<void> {
    const before = this.seen.teleports.length
    await this.command(line, /^Teleported/)
    await this.arrive(before)
  }

  /** Waits for one more teleport than `before`, and for the ground that it leads to. */
  async arrive(before: number): Promise<void> {
    const { seen, bot } = this
    await this.until(
      'the ground after a teleport',
      () => seen.teleports.length > before && bot.blockAt(bot.entity.position),
    )
  }

  async teleport({ x, y, z }: Point, { yaw, pitch } = { yaw: 0, pitch: 0 }): Promise<void> {
    await this.travel(`/tp @s ${[x, y, z, yaw, pitch].map((number) => number.toFixed(3)).join(' ')}`)
  }

  async closeMenu(): Promise<void> {
    await this.settle()
    if (this.bot.currentWindow) await this.bot.closeWindow(this.bot.currentWindow)
    await this.settle()
  }

  async heal(): Promise<void> {
    await this.command('/effect give @s instant_health 1 5', /^Applied /)
  }

  hasEffect(effect: string): boolean {
    return EFFECT_IDS.get(effect)! in this.bot.entity.effects
  }

  /** Of one of our items or a vanilla one, by id. What is worn does not count. */
  count(item: string): number {
    return this.stacksOf(item).reduce((sum, { count }) => sum + count, 0)
  }

  async give(item: string): Promise<void> {
    const before = this.count(item)
    await this.command(`/cs give @s ${item}`, /^Gave /)
    await this.until(`${item} to reach the inventory`, () => this.count(item) > before)
  }

  hold(item: string): Promise<void> {
    return this.equip(item, 'hand')
  }

  /** By clicks in the inventory window. */
  wear(item: string, slot: keyof typeof DESTINATIONS): Promise<void> {
    return this.equip(item, DESTINATIONS[slot])
  }

  async undress(): Promise<void> {
    for (const destination of Object.values(DESTINATIONS)) {
      if (!this.itemIn(destination)) continue
      await this.bot.unequip(destination)
      await this.settle()
    }
  }

  /** A right click. */
  async use(item: string): Promise<void> {
    await this.hold(item)
    this.bot.activateItem()
    await this.settle()
  }

  async drink(potion: string): Promise<void> {
    await this.use(potion)
    await this.sprint(DRINKING_TICKS)
  }

  /** Steps right up to a creature and looks down at it, so that no tree or slope can be in the way. */
  async standOver({ id }: SeenEntity): Promise<void> {
    await this.teleport(this.entity(id).position, { yaw: 0, pitch: 90 })
  }

  /** One blow, from where the bot stands. */
  async attack({ id }: SeenEntity): Promise<void> {
    this.bot.attack(this.entity(id))
    await this.settle()
  }

  /** Waits for its chunk. */
  blockAt(at: Point): Promise<NonNullable<ReturnType<Bot['blockAt']>>> {
    const position = this.bot.entity.position.clone().set(at.x, at.y, at.z)
    return this.until(`the block at ${formatBlock(at)}`, () => this.bot.blockAt(position))
  }

  entity(id: number): Bot['entity'] {
    const entity = this.bot.entities[id]
    if (!entity) throw new Error(`${this.name} no longer sees that creature`)
    return entity
  }

  async leave(): Promise<void> {
    if (this.hasLeft) return
    const ended = new Promise((resolve) => this.bot.once('end', resolve))
    this.bot.quit()
    await ended
  }

  private async equip(item: string, destination: EquipmentDestination): Promise<void> {
    const [stack] = this.stacksOf(item)
    if (!stack) throw new Error(`${this.name} has no ${item}`)
    await this.bot.equip(stack, destination)
    await this.settle()
    const equipped = this.itemIn(destination)
    if (!equipped || idOf(equipped) !== item) throw new Error(`${item} did not stay in the ${destination} slot`)
  }

  private itemIn(destination: EquipmentDestination): Item | null | undefined {
    return this.bot.inventory.slots[this.bot.getEquipmentDestSlot(destination)]
  }

  private stacksOf(item: string): Item[] {
    return this.bot.inventory.items().filter((stack) => idOf(stack) === item)
  }
}
