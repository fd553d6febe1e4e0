import { join } from 'node:path'
import type { Content } from '../content/content'
import { sumOf } from '../core/collections'
import type { Player } from '../engine/entities/player'
import { give } from '../engine/items/mail'
import { leave } from '../engine/presence'
import { commit } from '../engine/saving/commit'
import { addAsLead, gainXp, leadOf } from '../game/creatures/team'
import { noteWin } from '../game/guardians/waits'
import { WorldStore } from '../plugin/store/world-store'
import { TempFolder } from '../testing/harness/temp-folder'
import { Sandbox } from '../tools/simulate/sandbox'
import { type Figures, medianOf, rounded } from './figures'
const BUSY = { past: 5000, online: 100 }
const REWARDS = 301
const AUTOSAVES = 11
const CREATURES_EACH = 30

/** A real game on a real, synced database, with no sockets. */
class Scene {
  readonly rewardTimes: number[] = []
  bytes = 0
  private readonly store: WorldStore
  private readonly sandbox: Sandbox

  constructor(folder: string, content: Content, { past, online }: typeof BUSY) {
    this.store = WorldStore.claim(folder, 1)
    this.sandbox = new Sandbox(content, content.zones[0]!, 1, this.store)
    const { game, player } = this.sandbox
    this.equip(player)
    for (let count = 1; count <= past; count++) {
      const visitor = this.equip(this.sandbox.join(`Past${count}`))
      leave(game, visitor)
      give(game, visitor.uuid, [{ item: 'diamond', count: 3 }])
      for (const zone of content.zones) noteWin(game, visitor.uuid, zone)
      if (count % 500 === 0) this.commit('all')
    }
    for (let count = 1; count < online; count++) this.equip(this.sandbox.join(`Online${count}`))
    this.commit('all')
  }

  /** A wild creature's drop and XP, up to the end of the commit. Everyone has played a tick since the last. */
  reward(): void {
    const { game, player } = this.sandbox
    this.sandbox.tick()
    const start = performance.now()
    give(game, player.uuid, [{ item: 'string', count: 1 }])
    gainXp(game, player, leadOf(game, player)!, 1)
    this.bytes = this.commit('dirty')
    this.rewardTimes.push(performance.now() - start)
  }

  /** In milliseconds. */
  autosave(): number {
    this.sandbox.tick()
    const start = performance.now()
    this.commit('all')
    return performance.now() - start
  }

  close(): void {
    this.store.close()
  }

  private equip(player: Player): Player {
    const { game } = this.sandbox
    const [line] = game.content.lines.values()
    for (let count = 0; count < CREATURES_EACH; count++) addAsLead(game, player, line!, 50)
    give(game, player.uuid, [{ item: 'cobblestone', count: 20 * 64 }])
    return player
  }

  /** Returns the bytes of JSON that it wrote. */
  private commit(among: 'all' | 'dirty'): number {
    let bytes = 0
    commit(this.sandbox.game, among, (data) => {
      this.store.save({ data })
      this.store.log.sync()
      const rows = [data.world, ...data.players.values()].flatMap((record) => [...record.values()])
      bytes = sumOf(rows, ({ json }) => json.length)
    })
    return bytes
  }
}

/** What a reward costs in a world that many have played, against a new world of one player. They take turns. */
export function benchRewards(content: Content): Figures {
  const folder = new TempFolder()
  const scenes: Scene[] = []
  try {
    for (const size of [{ past: 0, online: 1 }, BUSY])
      scenes.push(new Scene(join(folder.path, `${size.past}`), content, size))
    const [fresh, busy] = scenes as [Scene, Scene]
    for (let count = 0; count < REWARDS; count++) for (const scene of scenes) scene.reward()
    return {
      reward_new_ms: rounded(medianOf(fresh.rewardTimes)),
      reward_busy_ms: rounded(medianOf(busy.rewardTimes)),
      reward_cost_ratio: rounded(medianOf(busy.rewardTimes) / medianOf(fresh.rewardTimes)),
      reward_new_bytes: fresh.bytes,
      reward_busy_bytes: busy.bytes,
      autosave_busy_ms: rounded(medianOf(Array.from({ length: AUTOSAVES }, () => busy.autosave()))),
    }
  } finally {
    for (const scene of scenes) scene.close()
    folder.remove()
  }
}
