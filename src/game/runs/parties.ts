import { attachment } from '../../core/attachment'
import { UserError } from '../../core/user-error'
import type { Account } from '../../engine/accounts'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { commandLink } from '../../engine/wording'
import { colored } from '../../minecraft/text'
import { isIgnoring } from '../chat/ignoring'
import { runsIn } from './runs'

/** By UUID, so that logging in anew does not let anyone ask again. */
interface Invitation {
  readonly from: string
  readonly to: string
  readonly until: number
}

/** That one player has sent, and that are still open. */
const MAX_INVITATIONS = 8

export const partiesIn = attachment((game: Game) => new Parties(game))

/** Who raids with whom. A party outlives a member's dropped connection, but not a restart. */
export class Parties {
  /** Each party, leader first, under each member's UUID. */
  private readonly parties = new Map<string, readonly Account[]>()
  private invitations: Invitation[] = []

  constructor(private readonly game: Game) {}

  /** Those who are online, led by the first. Someone with no party is one by themselves. */
  of(player: Player): Player[] {
    return this.parties.get(player.uuid)?.flatMap(({ uuid }) => this.game.players.get(uuid) ?? []) ?? [player]
  }

  /** Those who are online, and those for whom a run holds a place. Any change to a party drops the rest. */
  rosterOf(member: Account): Account[] {
    return (this.parties.get(member.uuid) ?? [member]).filter((each) => this.isAround(each))
  }

  invite(from: Player, to: Player): void {
    const { game } = this
    if (!this.leads(from)) throw new UserError('Only the leader of a party can invite')
    if (this.of(from).includes(to)) throw new UserError(`${to.name} is already in your party`)
    this.checkRoom(from)
    const sent = this.open.filter((each) => each.from === from.uuid)
    if (sent.some((each) => each.to === to.uuid)) throw new UserError(`${to.name} is already invited`)
    if (sent.length >= MAX_INVITATIONS) throw new UserError('Wait for answers to the invitations that you have sent')
    const until = game.now + game.content.raids.runs.invitation_lasts
    this.invitations = [...this.open, { from: from.uuid, to: to.uuid, until }]
    game.tell(from, `You invited ${to.name}.`)
    if (isIgnoring(game, to, from)) return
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
    this.regroup(leader, [...this.rosterOf(leader), to])
    this.tellAll(to, `${to.name} joined the party.`)
    runsIn(this.game).of(to)?.noteJoinedParty(to, leader)
  }

  leave(leaver: Account): void {
    if (!this.parties.has(leaver.uuid)) throw new UserError(`${leaver.name} is in no party`)
    const others = this.rosterOf(leaver).filter(({ uuid }) => uuid !== leaver.uuid)
    this.tellAll(leaver, `${leaver.name} left the party.`)
    this.regroup(leaver, others)
    runsIn(this.game).of(leaver)?.noteLeftParty(leaver)
  }

  leads(player: Player): boolean {
    return this.of(player)[0] === player
  }

  /** Call it once a player has gone offline. */
  noteLogout(): void {
    this.disbandAbsent()
    this.invitations = this.open
  }

  disbandAbsent(): void {
    for (const [uuid, party] of this.parties) if (!party.some((each) => this.isAround(each))) this.parties.delete(uuid)
  }

  changeUuid(from: string, to: string): void {
    const changed = (uuid: string) => (uuid === from ? to : uuid)
    const party = this.parties.get(from)?.map(({ uuid, name }) => ({ uuid: changed(uuid), name })) ?? []
    this.parties.delete(from)
    for (const { uuid } of party) this.parties.set(uuid, party)
    this.invitations = this.open.map((each) => ({ ...each, from: changed(each.from), to: changed(each.to) }))
  }

  private get open(): Invitation[] {
    return this.invitations.filter(({ until }) => this.game.now < until)
  }

  private isAround(member: Account): boolean {
    return this.game.players.has(member.uuid) || runsIn(this.game).of(member) !== undefined
  }

  private regroup(former: Account, members: readonly Account[]): void {
    for (const { uuid } of this.parties.get(former.uuid) ?? []) this.parties.delete(uuid)
    const party = members.map(({ uuid, name }) => ({ uuid, name }))
    if (party.length > 1) for (const { uuid } of party) this.parties.set(uuid, party)
  }

  private checkRoom(member: Player): void {
    const { party_size } = this.game.content.raids.runs
    if (this.rosterOf(member).length >= party_size) throw new UserError(`A party holds ${party_size} at most`)
  }

  private tellAll(member: Account, news: string): void {
    const online = this.rosterOf(member).flatMap(({ uuid }) => this.game.players.get(uuid) ?? [])
    this.game.tellAll(online, colored('yellow', news))
  }
}
