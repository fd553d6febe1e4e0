import { attachment } from '../../core/attachment'
import { UserError } from '../../core/user-error'
import type { Account } from '../../engine/accounts'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { colored } from '../../minecraft/text'
import type { Encounter, InstanceRequest } from './encounter'
import type { Entrant } from './members'
import { partiesIn } from './parties'
import { Run } from './run'

export const runsIn = attachment((game: Game) => new Runs(game))

/** What a player is playing or watching. Undefined on the island. */
export function encounterOf(game: Game, player: Player): Encounter | undefined {
  return player.world === game.island ? undefined : runsIn(game).of(player)?.encounter
}

/** Every run under way, and the queue for instances. */
export class Runs {
  /** Oldest first. */
  all: Run[] = []
  /** Over, but with a build that has yet to finish. */
  private abandoned: Run[] = []
  private lastId = 0

  constructor(private readonly game: Game) {}

  of({ uuid }: Account): Run | undefined {
    return this.all.find((run) => run.members.has(uuid))
  }

  /** Takes the leader's whole party. */
  start(leader: Player, request: InstanceRequest): void {
    const { game } = this
    const party = partiesIn(game).of(leader)
    const busy = party.find((member) => this.of(member))
    if (busy)
      throw new UserError(
        busy === leader ? 'You are already in a run. /cs leave ends it' : `${busy.name} is still in a run`,
      )
    if (party[0] !== leader) throw new UserError(`Your party's leader, ${party[0]!.name}, picks the ${request.kind}`)
    const fighting = party.find((member) => member.isInFight)
    if (fighting) throw new UserError(`${fighting === leader ? 'You are' : `${fighting.name} is`} in a fight`)
    this.sweep()
    this.enqueue(party, request, this.all.length)
  }

  /** A party that is already under way goes ahead of the queue. */
  carryOn(party: readonly Entrant[], request: InstanceRequest): void {
    this.enqueue(party, request, this.all.findLastIndex(({ phase }) => phase !== 'queued') + 1)
  }

  /** After a reload. What is under way keeps the content that it began with, unless its place is gone. */
  onReload(): void {
    for (const run of this.all) {
      if (!run.isOver && !run.request.isStillOffered()) run.callOff(`${run.request.name} no longer exists.`)
    }
  }

  changeUuid(from: string, to: string): void {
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
      if (!game.runSafely(`run ${run.id}`, () => run.tick())) run.callOff('The run broke down.')
    }
    this.sweep()
  }

  private enqueue(party: readonly Entrant[], request: InstanceRequest, index: number): void {
    const { game } = this
    const run = new Run(game, ++this.lastId, party, request)
    this.all.splice(index, 0, run)
    const place = index + 1 - game.content.raids.runs.most_instances
    const news = colored('yellow', `Every instance is in use. You are number ${place} in the queue.`)
    if (place > 0) game.tellAll(run.members.online(), news)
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
