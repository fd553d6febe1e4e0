import type { Zone } from '../content/zones-schema'
import type { Point } from '../core/geometry'
import type { BlockState } from '../minecraft/block-states'
import type { Text } from '../minecraft/text'
import type { Mob, LivingEntity } from './entities/mob'
import type { GroundItem } from './items/ground-item'
import type { Player } from './entities/player'
import type { World } from './world/world'

/** Vanilla's names, from which a client picks the sound and the look of a hurt. */
export type DamageType =
  | 'mob_attack'
  | 'player_attack'
  | 'freeze'
  | 'dry_out'
  | 'magic'
  | 'wither'
  | 'out_of_world'
  | 'generic_kill'
  | 'fall'
  | 'drown'
  | 'starve'
  | 'lava'
  | 'in_fire'
  | 'on_fire'
  | 'hot_floor'
  | 'cactus'

export interface DamageSource {
  readonly type: DamageType
  readonly amount: number
  readonly attacker?: LivingEntity
}

/** Things that happen once. What lasts is state, from which packets are derived. */
export interface GameEvents {
  message: [{ to: Player; text: Text }]
  /** A passing word above the hotbar. */
  hint: [{ to: Player; text: Text }]
  announcement: [{ text: Text }]
  title: [{ to: Player; title: Text; subtitle: Text }]
  /** `except` one whose client has played it already. */
  sound: [{ world: World; at: Point; name: string; pitch?: number; except?: Player }]
  /** A sound for one player's ears, wherever they go. */
  cue: [{ to: Player; name: string }]
  particles: [{ world: World; at: readonly Point[]; name: string; count?: number; spread?: number }]
  swing: [{ fighter: LivingEntity }]
  hurt: [{ victim: LivingEntity; harm: DamageSource }]
  playerDied: [{ player: Player }]
  /** `stage` runs from 0 to 9, and is undefined once the digging stops. */
  blockCracked: [{ digger: Player; at: Point; stage: number | undefined }]
  blockBroken: [{ world: World; at: Point; state: BlockState; by: Player | undefined }]
  chestLid: [{ world: World; at: Point; isOpen: boolean }]
  itemPickedUp: [{ item: GroundItem; by: Player; count: number }]
  itemConsumed: [{ player: Player }]
  zoneEntered: [{ player: Player; zone: Zone }]
  creatureSpawned: [{ creature: Mob; zone: Zone }]
  guardianBeaten: [{ zone: Zone; winners: readonly string[] }]
  runEnded: [{ run: number }]
  /** A bug that was contained. */
  fault: [{ where: string; error: unknown }]
}
