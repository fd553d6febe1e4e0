import { SECOND } from '../../core/time'
import { type BossBar, healthBar } from '../../engine/boss-bars'
import type { Mob } from '../../engine/entities/mob'
import type { Player } from '../../engine/entities/player'
import { projectilesIn } from '../../engine/entities/projectile'
import type { Game } from '../../engine/game'
import { closeWindow } from '../../engine/items/open-windows'
import { percent } from '../../engine/wording'
import type { BlockOverlay } from '../../engine/world/block-overlays'
import type { World } from '../../engine/world/world'
import { colored } from '../../minecraft/text'
import { CENTRE, START } from '../../world/arena/plan'
import { THEMES } from '../../world/arena/themes'
import { guardianBar } from '../guardians/display'
import { Guardian } from '../guardians/guardian'
import type { Encounter, InstanceRequest, Party } from '../runs/encounter'
import type { Trial } from './trials'

/** Time to find one's feet before the foe appears, and to see what came of the fight. An orb shakes for less. */
const PAUSE = { before: 3 * SECOND, after: 8 * SECOND }

/** Takes the leader's party to a trial. Locks are for the caller to check. */
export function requestTrial(game: Game, leader: Player, trial: Trial): InstanceRequest {
  return {
    kind: 'fight',
    name: lairOf(trial),
    isStillOffered: () => true,
    next: () => undefined,
    async build(builder, world) {
      await builder.buildArena(world, trial.arena)
      return (party) => new Showdown(game, world, trial, party, leader)
    },
  }
}

/** One party against one foe, in an arena. */
export class Showdown implements Encounter {
  readonly isOutOfTime = false
  readonly revivesFallen = false
  readonly keepsake = 'can try again at once'
  foe: Mob | undefined
  private readonly openedAt: number
  private decidedAt: number | undefined

  constructor(
    private readonly game: Game,
    readonly world: World,
    private readonly trial: Trial,
    private readonly party: Party,
    private readonly leader: Player,
  ) {
    this.openedAt = game.now
    world.spawn = START
    world.fixedHour = THEMES[trial.arena].hour
  }

  get name(): string {
    return lairOf(this.trial)
  }

  get status(): string {
    return this.isWon ? 'over' : this.foe ? `${percent(this.foe.health / this.foe.maxHealth)} left` : 'about to begin'
  }

  get isWon(): boolean {
    return this.decidedAt !== undefined
  }

  get bars(): BossBar[] {
    const { foe, trial } = this
    if (!foe?.isAlive) return []
    return [
      foe instanceof Guardian ? guardianBar(foe) : healthBar(foe, colored('gold', `${foe.name} Lv ${trial.level}`)),
    ]
  }

  get overlays(): BlockOverlay[] {
    const { foe } = this
    return (foe instanceof Guardian && foe.isAlive && foe.bout?.phase?.overlays) || []
  }

  briefing(): string[] {
    return [this.trial.aim]
  }

  admit(player: Player): void {
    const { game, trial } = this
    closeWindow(game, player)
    player.enter(this.world, START)
    player.face(CENTRE)
    game.events.emit('title', { to: player, title: colored('red', trial.name), subtitle: `Lv ${trial.level}` })
  }

  release(player: Player): void {
    closeWindow(this.game, player)
  }

  tick(): void {
    const { game, world, party, decidedAt } = this
    if (decidedAt === undefined) {
      if (this.isFoeDue) this.foe = this.trial.summon(world, this.leader, () => (this.decidedAt = game.now))
    } else if (game.now - decidedAt >= PAUSE.after && projectilesIn(world).size === 0) {
      for (const player of party.playing) party.sendHome(player, 'You return from')
    }
  }

  /** It leaves while the whole party is offline, and is whole when they are back. One in an orb has not left. */
  private get isFoeDue(): boolean {
    const { game, world } = this
    if (this.foe?.isAlive || projectilesIn(world).size > 0 || game.now - this.openedAt < PAUSE.before) return false
    return this.party.playing.length > 0 && world.isLoadedAround(CENTRE)
  }
}

const lairOf = ({ name }: Trial): string => `${name}'s lair`
