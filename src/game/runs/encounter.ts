import type { BossBar } from '../../engine/boss-bars'
import type { Player } from '../../engine/entities/player'
import type { InstanceBuilder } from '../../engine/world/instance-builder'
import type { World } from '../../engine/world/world'

/** Where a party has asked to go. */
export interface InstanceRequest {
  readonly kind: 'floor' | 'stage' | 'fight'
  readonly name: string
  /** False once a reload has taken it away. */
  isStillOffered(): boolean
  /** Where those who go on from here come to. */
  next(): InstanceRequest | undefined
  /** Builds off the tick. Resolves with what opens the place, on the tick. */
  build(builder: InstanceBuilder, world: World): Promise<(party: Party) => Encounter>
}

/** What is played in an instance: a raid floor, or a stage's arena. */
export interface Encounter {
  readonly world: World
  readonly name: string
  /** For an operator's list of runs. */
  readonly status: string
  readonly bars: BossBar[]
  /** Then nobody who is away can come back. */
  readonly isOutOfTime: boolean
  /** Then leaving costs nothing. */
  readonly isWon: boolean
  /** Whether those who have died may yet rejoin. */
  readonly revivesFallen: boolean
  /** The progress that a death here does not cost. */
  readonly keepsake: string
  /** For the sidebar: what to do, and then anything else worth knowing. */
  briefing(player: Player): string[]
  admit(player: Player): void
  /** A player has stopped playing here, by whatever cause. */
  release(player: Player): void
  tick(): void
}

/** What an encounter may ask of its run. */
export interface Party {
  /** Those who are online, and still in the action. */
  readonly playing: Player[]
  /** Whether nobody is left to play, even among those who are away. */
  readonly isWipedOut: boolean
  /** With their finds. `deed` is such as `You escaped from`. */
  sendHome(player: Player, deed: string): void
  /** With their finds, to wait for the next encounter. `credit` is called once the finds are theirs. */
  sendOn(player: Player, credit: () => void): void
  /** Returns those who came back. */
  rejoinFallen(): Player[]
}
