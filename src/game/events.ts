import type { Zone } from '../content/zones-schema'
import type { Point } from '../core/geometry'
import type { Text } from '../minecraft/text'
import type { Actor, Fighter } from './creatures/actor'
import type { Player } from './player'
import type { World } from './world'

/** Vanilla's names, from which a client picks the sound and the look of a hurt. */
export type DamageType =
  'mob_attack' | 'player_attack' | 'freeze' | 'dry_out' | 'magic' | 'wither' | 'out_of_world' | 'generic_kill'

export interface Harm {
  readonly type: DamageType
  readonly amount: number
  readonly attacker?: Fighter
}

/** Things that happen once. What lasts is state, from which packets are derived. */
export interface GameEvents {
  message: [{ to: Player; text: Text }]
  announcement: [{ text: Text }]
  title: [{ to: Player; title: Text; subtitle: Text }]
  sound: [{ world: World; at: Point; name: string; pitch?: number }]
  particles: [{ world: World; at: readonly Point[]; name: string; count?: number; spread?: number }]
  swing: [{ fighter: Fighter }]
  hurt: [{ victim: Fighter; harm: Harm }]
  playerDied: [{ player: Player }]
  chestLid: [{ world: World; at: Point; isOpen: boolean }]
  itemConsumed: [{ player: Player }]
  zoneEntered: [{ player: Player; zone: Zone }]
  creatureSpawned: [{ creature: Actor; zone: Zone }]
  guardianBeaten: [{ zone: Zone; winners: readonly string[] }]
  runEnded: [{ run: number }]
  /** A bug that was contained. */
  fault: [{ where: string; error: unknown }]
}
