import { UserError } from '../../core/user-error'
import { colored } from '../../minecraft/text'
import type { Game } from '../game'
import type { Player } from '../player'
import { commandLink } from '../wording'

/** By UUID, so that logging in anew does not let anyone ask again. */
interface Invitation {
  readonly from: string
  readonly to: string
  readonly until: number
}

/** That one player has sent, and that are still open. */
const MOST_INVITATIONS = 8

/** Who raids with whom. A party outlives a member's dropped connection, but not a restart. */
export class Parties {
  /** The UUIDs of each party, leader first, under each member's own. */
  private readonly parties = new Map<string, string[]>()
  private invitations: Invitation[] = []

  constructor(private readonly game: Game) {}

  /** Those who are online, led by the first. Someone with no party is one by themselves. */
  of(player: Player): Player[] {
    return this.parties.get(player.uuid)?.flatMap((uuid) => this.game.players.get(uuid) ?? []) ?? [player]
  }

  invite(from: Player, to: Player): void {
    const { game } = this
    if (!this.leads(from)) throw new UserError('Only the leader of a party can invite')
    if (this.of(from).includes(to)) throw new UserError(`${to.name} is already in your party`)
    this.checkRoom(from)
    const sent = this.open.filter((each) => each.from === from.uuid)
    if (sent.some((each) => each.to === to.uuid)) throw new UserError(`${to.name} is already invited`)
    if (sent.length >= MOST_INVITATIONS) throw new UserError('Wait for answers to the invitations that you have sent')
    const until = game.now + game.content.raids.runs.invitation_lasts
    this.invitations = [...this.open, { from: from.uuid, to: to.uuid, until }]
    game.tell(from, `You invited ${to.name}.`)
    game.tell(to, `${from.name} invites you to a party: `, commandLink(`/cs party accept ${from.name}`))
  }

  /** With no `from`, the latest invitation. One holds only while its sender is online, and leads. */
  accept(to: Player, from?: Player): void {
    const leader = this.open
      .flatMap((each) => (each.to === to.uuid ? (this.game.players.get(each.from) ?? []) : []))
      .findLast((sender) => sender === (from ?? sender) && this.leads(sender))
    if (!leader) throw new UserError('You have no such invitation')
    this.checkRoom(leader)
    this.invitations = this.open.filter((each) => each.to !== to.uuid)
    if (this.parties.has(to.uuid)) this.leave(to)
    this.regroup(leader, [...this.of(leader), to])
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

  changeUuid(from: string, to: string): void {
    const changed = (uuid: string) => (uuid === from ? to : uuid)
    const party = this.parties.get(from)?.map(changed) ?? []
    this.parties.delete(from)
    for (const uuid of party) this.parties.set(uuid, party)
    this.invitations = this.open.map((each) => ({ ...each, from: changed(each.from), to: changed(each.to) }))
  }

  private get open(): Invitation[] {
    return this.invitations.filter(({ until }) => this.game.now < until)
  }

  private leads(player: Player): boolean {
    return this.of(player)[0] === player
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
    this.game.tellAll(this.of(member), colored('yellow', news))
  }
}
