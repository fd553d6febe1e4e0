import { UserError } from '../../core/user-error'
import { colored } from '../../minecraft/text'
import { isInFight } from '../creatures/battle'
import type { Game } from '../game'
import type { Player } from '../player'
import type { InstanceBuilder } from './instance-builder'
import { Run } from './run'
import type { Booking } from './venue'

/** Every run under way, and the queue for instances. */
export class Runs {
  /** Oldest first. */
  all: Run[] = []
  /** Over, but with a build that has yet to finish. */
  private abandoned: Run[] = []
  private lastId = 0

  constructor(
    private readonly game: Game,
    private readonly builder: InstanceBuilder,
    /** The UUIDs of those who were offline when their run was called off. They keep its finds. */
    readonly owedFinds: Set<string>,
  ) {
    game.events.on('playerDied', ({ player }) => this.of(player)?.noteDeath(player))
  }

  of({ uuid }: Player): Run | undefined {
    return this.all.find((run) => run.members.has(uuid))
  }

  /** Takes the leader's whole party. */
  start(leader: Player, booking: Booking): void {
    const { game } = this
    const party = game.parties.of(leader)
    const busy = party.find((member) => this.of(member))
    if (busy)
      throw new UserError(
        busy === leader ? 'You are already in a run. /cs leave ends it' : `${busy.name} is still in a run`,
      )
    if (party[0] !== leader) throw new UserError(`Your party's leader, ${party[0]!.name}, picks the ${booking.kind}`)
    const fighting = party.find((member) => isInFight(game, member))
    if (fighting) throw new UserError(`${fighting === leader ? 'You are' : `${fighting.name} is`} in a fight`)
    this.sweep()
    const run = new Run(game, this.builder, ++this.lastId, party, booking)
    const place = this.all.push(run) - game.content.raids.runs.most_instances
    if (place > 0)
      game.tellAll(party, colored('yellow', `Every instance is in use. You are number ${place} in the queue.`))
  }

  /** After a reload. What is under way keeps the content that it began with, unless its place is gone. */
  adoptContent(): void {
    for (const run of this.all) {
      if (!run.isOver && !run.booking.isStillOffered()) run.callOff(`${run.booking.name} no longer exists.`)
    }
  }

  changeUuid(from: string, to: string): void {
    if (this.owedFinds.delete(from)) this.owedFinds.add(to)
    for (const { founders } of [...this.all, ...this.abandoned]) {
      for (const member of founders) if (member.uuid === from) member.uuid = to
    }
  }

  tick(): void {
    const { game } = this
    // A reload may have lowered the limit below the number that are being played.
    const { most_instances } = game.content.raids.runs
    this.abandoned = this.abandoned.filter((run) => run.occupiesBuilder)
    const due = this.all.filter(
      (run, place) => run.phase !== 'queued' || (place < most_instances && this.mayBuild(run)),
    )
    for (const run of due) {
      if (!game.contain(`run ${run.id}`, () => run.tick())) run.callOff('The run broke down.')
    }
    this.sweep()
  }

  /** A player has one instance in the making at most, however fast they start and leave runs. */
  private mayBuild({ members }: Run): boolean {
    return !this.abandoned.some(({ founders }) => founders.some(({ uuid }) => members.has(uuid)))
  }

  private sweep(): void {
    this.abandoned.push(...this.all.filter((run) => run.isOver && run.occupiesBuilder))
    this.all = this.all.filter((run) => !run.isOver)
  }
}
