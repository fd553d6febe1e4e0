import { SECOND } from '../../../core/time'
import type { Mob } from '../../../engine/entities/mob'
import type { Player } from '../../../engine/entities/player'
import type { ShownEntity } from '../entity-packets'
import { activeHandOf, equipmentOf, poseOf, sharedFlagsOf } from '../player-metadata'

type Viewers = readonly { readonly player: Player }[]

/** Watches for what every viewer of an entity must see at once, its place aside. The rest waits for a viewer's own check. */
export interface Appearance {
  /** Returns whether it may have changed. There is at least one viewer, and `turn` goes up by one a tick, if the game does. */
  update(viewers: Viewers, turn: number | undefined): boolean
}

/** In a fight, a tag may change for one viewer alone. */
const FIGHT_CHECK_EVERY = SECOND / 4

export function appearanceOf(entity: ShownEntity): Appearance {
  if (entity.kind === 'mob') return new MobAppearance(entity)
  if (entity.kind === 'player') return new Listed(() => looksOf(entity))
  if (entity.kind === 'item') return new Listed(() => [entity.stack.count])
  return new Listed(() => (entity.kind === 'prop' ? [entity.revision] : []))
}

const looksOf = (player: Player) => [
  sharedFlagsOf(player),
  poseOf(player),
  activeHandOf(player),
  ...equipmentOf(player),
]

class Listed implements Appearance {
  private last: readonly unknown[] = []

  constructor(private readonly read: () => readonly unknown[]) {}

  update(): boolean {
    const values = this.read()
    if (values.every((value, index) => value === this.last[index])) return false
    this.last = values
    return true
  }
}

class MobAppearance implements Appearance {
  private health = 0
  private fight: string | undefined

  constructor(private readonly mob: Mob) {}

  update(viewers: Viewers, turn: number | undefined): boolean {
    const { mob } = this
    const { health } = mob
    const fight =
      mob.target && `${mob.battleState.version} ${mob.tagVariant?.(viewers[0]!.player)} ${mob.holds} ${mob.isAlive}`
    const hasChanged = health !== this.health || fight !== this.fight
    this.health = health
    this.fight = fight
    return hasChanged || (fight !== undefined && (turn ?? 0) % FIGHT_CHECK_EVERY === 0)
  }
}
