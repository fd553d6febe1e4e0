import type { Point } from '../../core/geometry'
import type { Account } from '../../engine/accounts'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import type { Text } from '../../minecraft/text'

/** `waiting` for the next encounter, `playing` this one, or `fallen` on it and watching. */
type Standing = 'waiting' | 'playing' | 'fallen'

export interface Member {
  uuid: string
  readonly name: string
  standing: Standing
  /** Those who share it wait for each other. All do, until one leaves the party. */
  group: symbol
  /** While their connection is down. `at` is where they were, if they had begun this encounter. */
  away?: { readonly at?: Point; readonly until: number }
  /** Told once the pause after their death is over. */
  result?: { readonly text: Text; readonly at: number }
}

export type Entrant = Pick<Member, 'uuid' | 'name' | 'away'>

/** Who is in a run, online or not. */
export class Members {
  /** Replaced and never changed, so a loop over it may remove members. */
  all: readonly Member[]

  constructor(
    private readonly game: Game,
    party: readonly Entrant[],
  ) {
    const group = Symbol()
    this.all = party.map(({ uuid, name, away }) => ({ uuid, name, away, standing: 'waiting', group }))
  }

  has(uuid: string): boolean {
    return this.all.some((member) => member.uuid === uuid)
  }

  /** Takes a player who is a member. */
  of({ uuid }: Account): Member {
    return this.all.find((member) => member.uuid === uuid)!
  }

  whoAre(standing: Standing): Member[] {
    return this.all.filter((member) => member.standing === standing)
  }

  groupOf({ group }: Member): Member[] {
    return this.all.filter((member) => member.group === group)
  }

  /** The players for whom this one must wait. */
  awaitedBy(member: Member): Member[] {
    return this.groupOf(member).filter(({ standing }) => standing === 'playing')
  }

  online(standing?: Standing): Player[] {
    return (standing ? this.whoAre(standing) : this.all).flatMap(({ uuid }) => this.game.players.get(uuid) ?? [])
  }

  remove(leaver: Member): void {
    this.all = this.all.filter((member) => member !== leaver)
  }
}
