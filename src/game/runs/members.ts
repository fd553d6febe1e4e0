import type { Point } from '../../core/geometry'
import type { Text } from '../../minecraft/text'
import type { Game } from '../game'
import type { Player } from '../player'

/** `waiting` for the next venue, `playing` this one, or `fallen` on it and watching. */
type Standing = 'waiting' | 'playing' | 'fallen'

export interface Member {
  uuid: string
  readonly name: string
  standing: Standing
  /** While their connection is down. `at` is where they were, if they had begun this venue. */
  away?: { readonly at?: Point; readonly until: number }
  /** Told once the pause after their death is over. */
  result?: { readonly text: Text; readonly at: number }
}

/** Who is in a run, online or not. */
export class Members {
  /** Replaced and never changed, so a loop over it may remove members. */
  all: readonly Member[]

  constructor(
    private readonly game: Game,
    party: readonly Player[],
  ) {
    this.all = party.map(({ uuid, name }) => ({ uuid, name, standing: 'waiting' }))
  }

  has(uuid: string): boolean {
    return this.all.some((member) => member.uuid === uuid)
  }

  /** Takes a player who is a member. */
  of({ uuid }: Player): Member {
    return this.all.find((member) => member.uuid === uuid)!
  }

  whoAre(standing: Standing): Member[] {
    return this.all.filter((member) => member.standing === standing)
  }

  online(standing?: Standing): Player[] {
    return (standing ? this.whoAre(standing) : this.all).flatMap(({ uuid }) => this.game.players.get(uuid) ?? [])
  }

  remove(leaver: Member): void {
    this.all = this.all.filter((member) => member !== leaver)
  }
}
