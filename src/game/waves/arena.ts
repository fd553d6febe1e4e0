import type { Track } from '../../content/waves/waves-schema'
import { SECOND } from '../../core/time'
import type { BossBar } from '../../engine/boss-bars'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { closeWindow } from '../../engine/items/open-windows'
import type { World } from '../../engine/world/world'
import { colored } from '../../minecraft/text'
import { BOSS_RING, CENTRE, ringOf, START } from '../../world/arena/plan'
import { THEMES } from '../../world/arena/themes'
import type { Encounter, Party } from '../runs/encounter'
import { enemyScaling, powerOf } from '../runs/power'
import { encounterOf } from '../runs/runs'
import { Announcer } from './announcer'
import { ArenaHazards } from './arena-hazards'
import type { Challenge } from './challenge'
import { Horde } from './horde'
import { clockOf, stageBars, stageBriefing } from './readouts'
import { Rewards } from './rewards'
import { StageMachine } from './stage-machine'
import { bankStageXp, payStageXp } from './stage-xp'
import type { WaveEnemy } from './wave-enemy'

export function arenaOf(game: Game, player: Player): Arena | undefined {
  const encounter = encounterOf(game, player)
  return encounter instanceof Arena ? encounter : undefined
}

/** One run of a stage. It ties the state machine to a world and a party. */
export class Arena implements Encounter {
  readonly name: string
  readonly isOutOfTime = false
  readonly revivesFallen = true
  readonly keepsake = 'your results'
  readonly machine: StageMachine<WaveEnemy>
  readonly horde: Horde
  readonly rewards: Rewards
  /** Tells its timer apart from other boss bars. */
  readonly barId: number
  private readonly hazards: ArenaHazards
  private readonly announcer: Announcer
  /** From the first wave to the win. */
  private ticksFought = 0
  private ticksSinceWin = 0

  constructor(
    private readonly game: Game,
    readonly world: World,
    readonly challenge: Challenge,
    private readonly party: Party,
  ) {
    const { name, stage, schedule, rules, raids } = challenge
    const powers = party.playing.map((player) => powerOf(game, player))
    this.name = name
    this.barId = game.nextEntityId()
    this.rewards = new Rewards(game, challenge)
    this.hazards = new ArenaHazards(game, world, challenge)
    this.horde = new Horde(game, world, challenge, enemyScaling(powers, raids), (enemy) => {
      this.rewards.noteDefeat(enemy)
      if (!enemy.isBoss && this.machine.state === 'battle') this.hazards.noteDefeat(enemy)
    })
    this.machine = new StageMachine(schedule, rules, this.horde)
    this.announcer = new Announcer(game, world, challenge, this.machine)
    world.spawn = START
    world.fixedHour = THEMES[stage.arena].hour

    const { events } = this.machine
    events.on('bossCalled', () => this.clearField(rules.boss_entrance - 1))
    events.on('miniBossFell', () => this.rally(payStageXp))
    events.on('bossFell', () => this.rally(bankStageXp))
    events.on('won', () => {
      this.clearField(SECOND)
      party.rejoinFallen()
    })
  }

  get status(): string {
    return `${this.machine.state.replace('_', ' ')} at ${clockOf(this.machine)}, ${this.horde.standing} enemies`
  }

  get isWon(): boolean {
    return this.machine.state === 'won'
  }

  get bars(): BossBar[] {
    return stageBars(this)
  }

  get music(): Track | undefined {
    const { state, boss } = this.machine
    if (state === 'boss_fight' && boss?.enemy) return this.challenge.stage.boss_music
    return state === 'battle' ? this.challenge.stage.music : undefined
  }

  /** While the arena is closed in or closing: the ticks until it is closed. */
  get closesIn(): number | undefined {
    return this.machine.state === 'boss_fight' ? this.machine.ticksToWait : undefined
  }

  briefing(player: Player): string[] {
    return stageBriefing(this, player)
  }

  admit(player: Player): void {
    closeWindow(this.game, player)
    player.enter(this.world, START)
    player.face(CENTRE)
    this.announcer.welcome(player)
  }

  release(player: Player): void {
    closeWindow(this.game, player)
    payStageXp(this.game, player)
  }

  tick(): void {
    const { machine, party } = this
    if (party.isWipedOut) machine.lose()
    // Otherwise one could sit out the clock by logging off.
    if (party.playing.length === 0) return
    this.horde.tick(machine.clock)
    if (machine.state === 'battle') this.hazards.tick(machine.clock)
    if (machine.state === 'battle' || machine.state === 'boss_fight') this.ticksFought++
    machine.tick()
    this.announcer.tick()
    for (const player of party.playing) {
      this.rewards.noteProgress(player, machine.clock)
      // A client stops at the closed ring by itself, so this is for those who did not get inside in time.
      if (this.closesIn === 0 && ringOf(player) > BOSS_RING + 1) player.teleport(START)
    }
    if (this.isWon) this.celebrate()
  }

  private clearField(ticks: number): void {
    this.horde.rout(ticks)
    this.hazards.defuse()
  }

  /** A boss or mini-boss has fallen. */
  private rally(pay: typeof payStageXp): void {
    this.game.tellAll(this.party.rejoinFallen(), colored('green', 'You rejoin the fight!'))
    for (const player of this.party.playing) pay(this.game, player)
  }

  private celebrate(): void {
    const isTimeToGo = ++this.ticksSinceWin > this.challenge.rules.victory_pause
    for (const player of this.party.playing) {
      this.rewards.rewardWin(player, this.ticksFought)
      if (isTimeToGo) this.party.sendHome(player, 'You return from')
    }
  }
}
