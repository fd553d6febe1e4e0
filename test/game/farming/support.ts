import { setBlock } from '../../../src/engine/world/set-block'
import { growthTime } from '../../../src/game/farming/clock'
import { fieldsIn } from '../../../src/game/farming/fields'
import { blockState } from '../../../src/minecraft/block-states'
import { point, Village } from '../claims/support'

/** The mean wait between two random ticks of one block. */
export const RANDOM_TICK = 4096 / 3

export class Farm extends Village {
  /** As a command would, so that it counts as planted. */
  put(block, from, to = from) {
    for (const at of cells(from, to))
      setBlock(this.game, this.game.island, point(at), blockState(block), { action: 'test' })
  }

  /** Rows of wheat and carrots in turn, at y 64, on wet farmland with a pool in the middle. */
  sowField([x, z]) {
    this.put('farmland[moisture=7]', [x - 4, 63, z - 4], [x + 4, 63, z + 4])
    for (let row = -4; row <= 4; row++)
      this.put(row % 2 ? 'carrots' : 'wheat', [x - 4, 64, z + row], [x + 4, 64, z + row])
    this.put('air', [x, 64, z])
    this.put('water', [x, 63, z])
    return cells([x - 4, 64, z - 4], [x + 4, 64, z + 4]).filter((at) => this.nameAt(at) !== 'air')
  }

  /** Moves the clock on at a stroke, and lets what is loaded catch up. */
  pass(ticks) {
    this.game.now += Math.round(ticks)
    this.catchUp()
  }

  catchUp() {
    const time = growthTime(this.game)
    const isOwed = ({ x, z, due }) => due <= time && this.game.island.isLoadedAround({ x: x * 16, y: 0, z: z * 16 })
    expect(this.tickUntil(() => !this.fields.some(isOwed), 400)).toBeLessThan(Infinity)
  }

  get fields() {
    return fieldsIn(this.game).take(Infinity)
  }

  ageAt(at) {
    return Number(/[[,]age=(\d+)/.exec(this.stateAt(at))[1])
  }

  count(block, from, to) {
    return cells(from, to).filter((at) => this.nameAt(at) === block).length
  }

  /** A click on the top of a block. Returns how many of the item are left. */
  async apply(client, item, [x, y, z], times = 1) {
    await this.goTo(client, [x, 64, z])
    const { inventory } = client.player
    inventory.slots[inventory.heldSlot] = { item, count: times }
    const hit = { at: { x, y, z }, face: 'up', cursor: { x: 0.5, y: 1, z: 0.5 } }
    for (let click = 0; click < times; click++) this.act(client, { type: 'useBlock', hand: 'main', hit })
    this.tick()
    return inventory.held?.count ?? 0
  }
}

export async function farm(content?) {
  const land = new Farm(content)
  land.fill('grass_block', [48, 63, -8], [79, 63, 15])
  return { land, ada: await land.arrive('Ada') }
}

export function cells([minX, minY, minZ], [maxX, maxY, maxZ]) {
  const found = []
  for (let y = minY; y <= maxY; y++)
    for (let x = minX; x <= maxX; x++) for (let z = minZ; z <= maxZ; z++) found.push([x, y, z])
  return found
}
