import { UserError } from '../../core/user-error'
import { colored } from '../../minecraft/text'
import type { Game } from '../game'
import type { Player } from '../player'

/** Who raids with whom. A party outlives a member's dropped connection, but not a restart. */
export class Parties {
  /** The UUIDs of each party, leader first, under each member's own. */
  private readonly parties = new Map<string, string[]>()
  private invitations: { from: Player; to: Player; until: number }[] = []

  constructor(private readonly game: Game) {}

  /** Those who are online, led by the first. Someone with no party is one by themselves. */
  of(player: Player): Player[] {
    return this.parties.get(player.uuid)?.flatMap((uuid) => this.game.players.get(uuid) ?? []) ?? [player]
  }

  invite(from: Player, to: Player): void {
    const { game } = this
    if (this.of(from)[0] !== from) throw new UserError('Only the leader of a party can invite')
    if (this.of(from).includes(to)) throw new UserError(`${to.name} is already in your party`)
    this.checkRoom(from)
    if (this.open.some((each) => each.from === from && each.to === to))
      throw new UserError(`${to.name} is already invited`)
    this.invitations = [...this.open, { from, to, until: game.now + game.content.raids.runs.invitation_lasts }]
    const accept = `/cs party accept ${from.name}`
    game.tell(from, `You invited ${to.name}.`)
    game.tell(to, `${from.name} invites you to a party: `, { text: accept, color: 'aqua', click: accept })
  }

  /** With no `from`, the latest invitation. */
  accept(to: Player, from?: Player): void {
    const invitation = this.open.findLast((each) => each.to === to && each.from === (from ?? each.from))
    if (!invitation) throw new UserError('You have no such invitation')
    this.checkRoom(invitation.from)
    this.invitations = this.open.filter((each) => each.to !== to)
    if (this.parties.has(to.uuid)) this.leave(to)
    this.regroup(invitation.from, [...this.of(invitation.from), to])
    this.tellAll(to, `${to.name} joined the party.`)
  }

  leave(player: Player): void {
    if (!this.parties.has(player.uuid)) throw new UserError(`${player.name} is in no party`)
    this.tellAll(player, `${player.name} left the party.`)
    this.regroup(
      player,
      this.of(player).filter((member) => member !== player),
    )
  }

  /** Call it once a player has gone offline. */
  noteLogout({ uuid }: Player): void {
    const party = this.parties.get(uuid) ?? []
    if (party.every((member) => !this.game.players.has(member))) for (const member of party) this.parties.delete(member)
    this.invitations = this.open
  }

  private get open() {
    const { players, now } = this.game
    return this.invitations.filter(
      ({ from, to, until }) => now < until && [from, to].every((each) => players.get(each.uuid) === each),
    )
  }

  /** Any change to a party also drops its members who are offline. */
  private regroup(former: Player, members: Player[]): void {
    for (const uuid of this.parties.get(former.uuid) ?? []) this.parties.delete(uuid)
    const party = members.map(({ uuid }) => uuid)
    if (party.length > 1) for (const uuid of party) this.parties.set(uuid, party)
  }

  private checkRoom(member: Player): void {
    const { party_size } = this.game.content.raids.runs
    if (this.of(member).length >= party_size) throw new UserError(`A party holds ${party_size} at most`)
  }

  private tellAll(member: Player, news: string): void {
    for (const player of this.of(member)) this.game.tell(player, colored('yellow', news))
  }
}
