import { setImmediate } from 'node:timers/promises'
import { propsIn } from '../../../src/engine/entities/prop'
import { applyInput } from '../../../src/engine/inputs'
import { ENDER_CHEST } from '../../../src/engine/items/ender-chest'
import { groundItemsIn } from '../../../src/engine/items/ground-item'
import { MAIL } from '../../../src/engine/items/mail'
import { closeWindow } from '../../../src/engine/items/open-windows'
import { slotAt } from '../../../src/engine/items/window'
import { INVENTORY } from '../../../src/engine/saving/player-state'
import { behavioursOf } from '../../../src/engine/world/block-behaviours'
import { updateNeighbours } from '../../../src/engine/world/block-updates'
import { place } from '../../../src/game/blocks/placing'
import { containersIn } from '../../../src/game/containers/containers'
import { currentJob } from '../../../src/game/history/jobs'
import { dropFrom } from '../../../src/game/inventory/dropping'
import { blockName, describeState } from '../../../src/minecraft/block-states'
import { shipped, Testbed } from '../../support/testbed'

export const point = ([x, y, z]) => ({ x, y, z })
const HASTE = { amplifier: 9999, until: Infinity }

/** With these changes to the rules of history, and with no claims, so that anyone can grief. */
export function openWorld(history = {}, rules = {}) {
  const claims = { ...shipped.rules.claims, enabled: false }
  return {
    ...shipped,
    rules: { ...shipped.rules, claims, history: { ...shipped.rules.history, ...history }, ...rules },
  }
}

/** Players who are no operators, by a plot round 40 64 8, with a wall clock that only `pass` moves. */
export class Plot {
  readonly testbed
  readonly clients = {}
  time = Date.UTC(2030, 0)

  constructor(content = openWorld(), putWorld?) {
    jest.spyOn(Date, 'now').mockImplementation(() => this.time)
    this.testbed = new Testbed(content, putWorld)
  }

  get game() {
    return this.testbed.game
  }

  /** Each stands on a spot of their own, out of reach of what drops. They dig any block at a touch. */
  async join(...names) {
    for (const name of names) {
      const { player } = (this.clients[name] = await this.testbed.join(name, { isOperator: false }))
      player.teleport(this.spotOf(name))
      player.effects.set('haste', HASTE)
    }
    await this.testbed.settle()
    return names.map((name) => this.clients[name].player)
  }

  leave({ name }) {
    this.testbed.leave(this.clients[name])
  }

  spotOf(name) {
    return { x: 30.5 + 4 * Object.keys(this.clients).indexOf(name), y: 64, z: 18.5 }
  }

  pass(minutes) {
    this.time += minutes * 60_000
  }

  nameAt(at) {
    return blockName(this.game.island.blockHolding(point(at)))
  }

  stateAt(at) {
    return describeState(this.game.island.blockHolding(point(at)))
  }

  contentsOf(at) {
    return total(containersIn(this.game.island).at(point(at))?.slots ?? [])
  }

  get ground() {
    return total([...groundItemsIn(this.game.island)].map(({ stack }) => stack))
  }

  /** What a player carries and has in their mailbox and ender chest, online or not. */
  ownedBy({ uuid }) {
    const inventory = this.game.players.get(uuid)?.inventory ?? INVENTORY.of(this.game.saves.player(uuid))
    const kept = [MAIL, ENDER_CHEST].flatMap((data) => data.of(this.game.saves.player(uuid)))
    return total([...inventory.slots, ...inventory.loose, ...kept])
  }

  give(player, item, count = 1) {
    player.inventory.add({ item, count }, this.game.content.items)
  }

  /** From what they carry. */
  place(player, item, at, face = 'up') {
    const slot = player.inventory.slots.findIndex((stack) => stack?.item === item)
    const hit = { at: point(at), face, cursor: { x: 0.5, y: 0.2, z: 0.5 } }
    if (slot >= 0) this.above(player, at, () => place(this.game, player, slot, hit))
  }

  /** Gives them the block first. */
  build(player, item, at, face?) {
    this.give(player, item)
    this.place(player, item, at, face)
  }

  /** With a pickaxe that is only lent. */
  dig(player, at) {
    const { slots, heldSlot } = player.inventory
    const held = slots[heldSlot]
    slots[heldSlot] = { item: 'diamond_pickaxe', count: 1 }
    this.above(player, at, () => {
      applyInput(this.game, player, { type: 'startDigging', at: point(at) })
      slots[heldSlot] = held
    })
  }

  use(player, at, whileOpen = () => undefined) {
    this.above(player, at, () => {
      const hit = { at: point(at), face: 'up', cursor: { x: 0.5, y: 1, z: 0.5 } }
      for (const { use } of behavioursOf(this.game, this.game.island.blockHolding(hit.at))) {
        const block = { world: player.world, at: hit.at, state: player.world.blockHolding(hit.at) }
        if (use && this.game.allows('blockUse', { ...block, player })) use(player, block, hit)
      }
      if (player.window) whileOpen()
      closeWindow(this.game, player)
    })
  }

  /** Shift-clicks every stack of the item, in the container or among what they carry. */
  move(player, way: 'put' | 'take', item, at) {
    this.use(player, at, () => {
      for (const [slot, { stack, group }] of player.window.slots.entries()) {
        if (stack?.item === item && ['backpack', 'hotbar'].includes(group) === (way === 'put'))
          applyInput(this.game, player, { type: 'click', click: { kind: 'shift', slot } })
      }
    })
  }

  /** A right click on a block, with an item that they carry, or an empty hand. */
  click(player, at, { item = undefined, face = 'up' } = {}) {
    const hit = { at: point(at), face, cursor: { x: 0.5, y: 0.5, z: 0.5 } }
    this.holding(player, item, at, { type: 'useBlock', hand: 'main', hit })
  }

  get frames() {
    return [...propsIn(this.game.island)].filter(({ type }) => type.endsWith('item_frame'))
  }

  /** A left or a right click on an item frame. */
  handle(player, type: 'attack' | 'interact', { id, block: { x, y, z } }, item?) {
    this.holding(player, item, [x, y, z], { type, entityId: id })
  }

  /** Every stack of it, into the middle of the plot. */
  throw(player, item) {
    this.above(player, [40, 64, 8], () => {
      player.pitch = 90
      for (const [index, stack] of player.inventory.slots.entries())
        if (stack?.item === item) dropFrom(this.game, player, slotAt(player.inventory.slots, index), 'all')
    })
  }

  /** Walks over all that lies about, or the first few. */
  collect(player, most = Infinity) {
    for (const item of [...groundItemsIn(this.game.island)].slice(0, most)) {
      player.moveTo(item)
      item.collectibleAt = 0
      item.tick()
    }
    player.moveTo(this.spotOf(player.name))
  }

  /** All that lies about expires. */
  letExpire() {
    for (const item of groundItemsIn(this.game.island)) item.goneAt = 0
    this.testbed.tick()
  }

  /** Types a line at the console, lets any rollback finish, and returns what was logged. */
  async run(line) {
    const from = this.testbed.log.length + 1
    this.testbed.server.runConsoleLine(line)
    await this.finish()
    return this.testbed.log.slice(from)
  }

  async finish() {
    for (let ticks = 0; currentJob(this.game); ticks++) {
      if (ticks > 2000) throw new Error('The rollback does not end')
      this.testbed.tick()
      await setImmediate()
    }
    this.testbed.tick()
  }

  private holding(player, item, at, input) {
    const { inventory } = player
    const slot = inventory.slots.findIndex((stack) => stack?.item === item)
    if (slot < 0) return
    inventory.swap(inventory.heldSlot, slot)
    this.above(player, at, () => applyInput(this.game, player, input))
  }

  /** Hovers over a block, which is enough to reach it unless it is covered, and then lets the blocks react. */
  private above(player, [x, y, z], act) {
    player.moveTo({ x: x + 1.5, y: y + 2, z: z + 1.5 })
    act()
    player.moveTo(this.spotOf(player.name))
    for (let round = 0; round < 4; round++) updateNeighbours(this.game)
  }
}

export function total(stacks) {
  const counts = {}
  for (const stack of stacks) if (stack) counts[stack.item] = (counts[stack.item] ?? 0) + stack.count
  return counts
}
