import { applyInput } from '../../../src/engine/inputs'
import { claimGuarding } from '../../../src/game/claims/rights'
import { blockName, describeState } from '../../../src/minecraft/block-states'
import { shipped, Testbed } from '../../support/testbed'

export const point = ([x, y, z]) => ({ x, y, z })
/** Ada's first chest, which claims x 53 to 67 and z -7 to 7. */
export const CHEST = [60, 64, 0]
export const HOME = { minX: 53, maxX: 68, minZ: -7, maxZ: 8 }

export const withClaimRules = (rules) => ({
  ...shipped,
  rules: { ...shipped.rules, claims: { ...shipped.rules.claims, ...rules } },
})

/** A testbed, with short words for what players do on it. */
export class Village extends Testbed {
  /** Someone with no role, in survival, standing by `CHEST`. */
  async arrive(name, options = {}) {
    const client = await this.join(name, { isOperator: false, isNew: true, ...options })
    client.player.window = undefined
    await this.goTo(client, CHEST)
    return client
  }

  /** Stands two blocks north of a place, facing south. */
  async goTo({ player }, [x, y, z], yaw = 0) {
    player.teleport({ x: x + 0.5, y: Math.max(64, y - 1), z: z - 1.5 }, { yaw, pitch: 0 })
    await this.settle()
  }

  act(client, input) {
    applyInput(this.game, client.player, input)
  }

  /** Returns the name of the block that is there afterwards. */
  async place(client, item, at, yaw = 0) {
    await this.goTo(client, at, yaw)
    const { inventory } = client.player
    inventory.slots[inventory.heldSlot] = { item, count: 1 }
    this.rightClick(client, [at[0], at[1] - 1, at[2]])
    return this.nameAt(at)
  }

  /** Returns the title of the window that is open afterwards. */
  async use(client, at) {
    await this.goTo(client, at)
    this.act(client, { type: 'closeWindow' })
    this.rightClick(client, at)
    return client.player.window?.title
  }

  /** Returns the name of the block that is there afterwards. */
  async dig(client, at) {
    await this.goTo(client, at)
    client.player.effects.set('haste', { amplifier: 2000, until: Infinity })
    this.act(client, { type: 'startDigging', at: point(at) })
    this.tick(2)
    return this.nameAt(at)
  }

  nameAt(at) {
    return blockName(this.game.island.blockHolding(point(at)))
  }

  stateAt(at) {
    return describeState(this.game.island.blockHolding(point(at)))
  }

  claimAt(at) {
    return claimGuarding(this.game, point(at))
  }

  private rightClick(client, at) {
    const hit = { at: point(at), face: 'up', cursor: { x: 0.5, y: 1, z: 0.5 } }
    this.act(client, { type: 'useBlock', hand: 'main', hit })
    this.tick()
  }
}

/** Ada has placed her first chest, and Bob is a stranger. */
export async function homestead(content?, build?) {
  const village = new Village(content)
  build?.(village)
  const [ada, bob] = [await village.arrive('Ada'), await village.arrive('Bob')]
  await village.place(ada, 'chest', CHEST)
  return { village, ada, bob }
}
