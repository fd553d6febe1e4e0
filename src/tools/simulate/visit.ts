import { TOP_LEVEL } from '../../content/fields'
import type { Item } from '../../content/item-catalog'
import type { Zone } from '../../content/zones-schema'
import { sumOf } from '../../core/collections'
import type { CreatureProfile } from '../../game/creatures/profile'
import { BOX, boxOf, type Creature, teamOf, TRAINER } from '../../game/creatures/trainer'
import { formAt } from '../../zones/spawn-pool'
import { HUNTING, PATIENCE, WALKS } from './habits'
import type { Stay } from './report'
import type { Sandbox } from './sandbox'
import { plainestOrb, Trainer } from './trainer'

/** What a trainer takes from one zone to the next. */
export interface Standing {
  /** The starter comes first. */
  readonly team: readonly Creature[]
  readonly route: readonly Zone[]
  /** Ways of training that they have tried, and found to pay less than hunting. */
  readonly spurned?: readonly string[]
}

/** One trainer's stay in one zone: they walk there, bring the team to the top of its band, and beat its guardian. */
export class Visit {
  readonly stay: Stay
  protected readonly starter: Creature
  private readonly orb: Item | undefined
  private catchesLeft: number
  private wantsChange = false

  constructor(
    protected readonly sandbox: Sandbox,
    protected readonly before: Standing,
    protected readonly teamSize: number,
    protected readonly trainer = new Trainer(sandbox, before.route),
  ) {
    const { game, player } = sandbox
    TRAINER.of(player).team = before.team.map((creature) => ({ ...creature }))
    this.starter = teamOf(player)[0]!
    this.stay = { arrivalLevel: this.teamLevel, ticks: 0, fights: 0, challenges: 0, deaths: 0 }
    this.orb = plainestOrb(game.content)
    this.catchesLeft = teamSize - 1
  }

  get standing(): Standing {
    return { team: [this.starter, ...this.catches], route: [...this.before.route, this.sandbox.zone] }
  }

  play(patience = PATIENCE.zone): this {
    const { stay, trainer } = this
    if (this.before.route.length > 0) trainer.walk(WALKS.toZone)
    if (!this.finish(patience)) stay.obstacle = this.obstacle
    stay.ticks = this.ticksSpent
    stay.deaths = trainer.deaths
    return this
  }

  private finish(patience: number): boolean {
    const { zone } = this.sandbox
    while (this.ticksSpent < patience) {
      if (!this.isTrained) this.hunt()
      else if (!zone.guardian || this.challenge()) return true
    }
    return false
  }

  private get obstacle(): string {
    if (this.stay.challenges > 0) return 'its guardian was not beaten'
    return this.stay.fights > 0 ? `the team did not reach Lv ${this.sandbox.zone.levels[1]}` : 'nothing spawns'
  }

  protected get ticksSpent(): number {
    return this.sandbox.game.now
  }

  /** The mean. */
  protected get teamLevel(): number {
    const team = teamOf(this.sandbox.player)
    return sumOf(team, ({ level }) => level) / team.length
  }

  /** The weakest comes last. */
  protected get catches(): Creature[] {
    const [team, box] = [teamOf(this.sandbox.player), boxOf(this.sandbox.player)]
    return [...team, ...box].filter((creature) => creature !== this.starter).sort((a, b) => b.level - a.level)
  }

  protected get isTrained(): boolean {
    const { zone, player } = this.sandbox
    const wanted = Math.min(TOP_LEVEL, zone.levels[1] + Math.floor(this.stay.challenges / PATIENCE.losses))
    return teamOf(player).every(({ level }) => level >= wanted)
  }

  protected hunt(): void {
    const { trainer, teamSize } = this
    const { player } = this.sandbox
    teamOf(player).sort((a, b) => a.level - b.level)
    trainer.walk(WALKS.betweenFights)
    trainer.rest(teamOf(player).slice(0, 1), HUNTING.fitFrom)
    const foe = trainer.chooseFoe()
    if (!foe) return
    const { catches } = this
    const levels = new Map(teamOf(player).map((creature) => [creature, creature.level]))
    trainer.fight(trainer.meet(foe), this.wants(foe) ? this.orb : undefined)
    this.stay.fights++
    levels.forEach((level, creature) => this.noteGrowth(creature, level))
    const newcomer = this.catches.find((creature) => !catches.includes(creature))
    if (!newcomer) return
    this.catchesLeft--
    this.wantsChange = false
    TRAINER.of(player).team = [this.starter, newcomer, ...catches].slice(0, teamSize)
    BOX.set(player, [])
  }

  private wants({ line, level }: CreatureProfile): boolean {
    const { catches, teamSize } = this
    if (this.wantsChange) return teamSize > 1 && teamOf(this.sandbox.player).every((member) => member.line !== line.id)
    return this.catchesLeft > 0 && level > (catches[teamSize - 2]?.level ?? 0)
  }

  private noteGrowth(creature: Creature, levelBefore: number): void {
    const { game } = this.sandbox
    const line = game.content.lines.get(creature.line)!
    if (creature.level > levelBefore) this.stay.firstLevelAt ??= game.now
    if (formAt(line, creature.level) !== formAt(line, levelBefore)) this.stay.firstEvolutionAt ??= game.now
  }

  protected challenge(): boolean {
    const { trainer } = this
    const { player } = this.sandbox
    TRAINER.of(player).team = [this.starter, ...this.catches]
    if (this.stay.challenges++ % PATIENCE.losses === 0) trainer.walk(WALKS.toGuardian)
    this.wantsChange = this.stay.challenges % PATIENCE.lossesWithOneTeam === 0
    trainer.rest(teamOf(player), 1)
    return trainer.challenge()
  }
}
