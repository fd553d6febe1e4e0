import type { Move } from '../../../content/move-schema'
import { offset } from '../../../core/geometry'
import { SECOND } from '../../../core/time'
import { DEGREES } from '../../../engine/entities/entity'
import type { SeenEntity } from '../../harness/observations'
import type { Tester } from '../../harness/tester'

/** A real client's key F, as the status of a `block_dig` packet. */
const SWAP_HANDS = 6
const GLOWING = 0x40
export const EYE_HEIGHT = 1.62
/** A name tag calls a move for a second, so a look this often misses none. */
const LOOK_EVERY = SECOND / 2

/** A bot that commands its creature with the keys of a real client, and reads the result off its screen. */
export class Commander {
  /** The ticks of each cooldown sweep that was started. */
  readonly sweeps: number[] = []

  constructor(readonly tester: Tester) {
    tester.bot._client.on('set_cooldown', ({ cooldownTicks }: { cooldownTicks: number }) => {
      if (cooldownTicks > 0) this.sweeps.push(cooldownTicks)
    })
  }

  get creature(): SeenEntity | undefined {
    return this.tester.seen.present.find(({ tag }) => tag?.owner === this.tester.name)
  }

  async pressF(): Promise<void> {
    const { bot } = this.tester
    bot._client.write('block_dig', { status: SWAP_HANDS, location: { x: 0, y: 0, z: 0 }, face: 0, sequence: 0 })
    await this.tester.settle()
  }

  /** From 1 to 9. */
  async press(key: number): Promise<void> {
    this.tester.bot.setQuickBarSlot(key - 1)
    await this.tester.settle()
  }

  /** Presses the key that the sidebar lists under this name. */
  async choose(name: string): Promise<void> {
    await this.press(await this.tester.until(`a key for ${name}`, () => this.keyFor(name)))
  }

  private keyFor(name: string): number | undefined {
    const row = this.tester.seen.sidebar.find((each) => /^\d /.test(each) && each.startsWith(name, 2))
    return row === undefined ? undefined : Number(row[0])
  }

  /** Stands off from a foe and looks at it, trying each side for a clear view. Returns whether it then glows. */
  async aimFrom(apart: number, { id }: SeenEntity): Promise<boolean> {
    const { tester } = this
    const { position, height } = tester.entity(id)
    for (const rise of [0, 1, 3]) {
      for (let yaw = 0; yaw < 360; yaw += 45) {
        const place = offset(position, apart * Math.sin(yaw / DEGREES), rise, -apart * Math.cos(yaw / DEGREES))
        await tester.teleport(place, { yaw, pitch: Math.atan2(rise + EYE_HEIGHT - height / 2, apart) * DEGREES })
        await tester.settle()
        if (Number(tester.entity(id).metadata[0]) & GLOWING) return true
      }
    }
    return false
  }

  /** Lets time pass until the creature calls out one of these moves, and returns it. */
  async awaitCall(moves: readonly Move[], ticks: number): Promise<Move | undefined> {
    for (let waited = 0; waited < ticks; waited += LOOK_EVERY) {
      await this.tester.sprint(LOOK_EVERY)
      const called = moves.find(({ name }) => this.creature?.label?.includes(` ${name}!`))
      if (called) return called
    }
    return undefined
  }
}
