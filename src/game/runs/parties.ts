import { attachment } from '../../core/attachment'
import { UserError } from '../../core/user-error'
import type { Account } from '../../engine/accounts'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { colored } from '../../minecraft/text'
import { invitationsIn } from '../invitations/invitations'
import { runsIn } from './runs'

export const partiesIn = attachment((game: Game) => new Parties(game))

/** Who raids with whom. A party outlives a member's dropped connection, but not a restart. */
export class Parties {
  /** Each party, leader first, under each member's UUID. */
  private readonly parties = new Map<string, readonly Account[]>()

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
    const objection = this.whyNotInvite(from, to)
    if (objection) throw new UserError(objection)
    this.checkRoom(from)
    invitationsIn(game).send(from, to, {
      kind: 'party',
      what: 'a party',
      lasts: game.content.raids.runs.invitation_lasts,
      begin: (leader, newcomer) => this.admit(leader, newcomer),
    })
  }

  whyNotInvite(from: Player, to: Player): string | undefined {
    if (this.of(from).includes(to)) return `${to.name} is already in your party`
    return this.leads(from) ? undefined : 'Only the leader of a party can invite'
  }

  leave(leaver: Account): void {
    if (!this.parties.has(leaver.uuid)) throw new UserError(`${leaver.name} is in no party`)
    const others = this.rosterOf(leaver).filter(({ uuid }) => uuid !== leaver.uuid)
    this.tellAll(leaver, `${leaver.name} left the party.`)
    this.regroup(leaver, others)
    runsIn(this.game).of(leaver)?.noteLeftParty(leaver)
  }

  /** Puts a party back together on another server, as each of it arrives. Whoever has made other plans by then is left out. */
  reunite(newcomer: Player, arrived: readonly Player[]): void {
    if (this.parties.has(newcomer.uuid)) this.leave(newcomer)
    const isFree = (member: Player) =>
      !runsIn(this.game).of(member) &&
      this.rosterOf(member).every(({ uuid }) => arrived.some((each) => each.uuid === uuid))
    const members = arrived.filter(isFree).slice(0, this.game.content.raids.runs.party_size)
    for (const member of members) this.regroup(member, [])
    this.regroup(newcomer, members)
    if (members.includes(newcomer) && members.length > 1)
      this.tellAll(newcomer, `${newcomer.name} is with the party again.`)
  }

  leads(player: Player): boolean {
    return this.of(player)[0] === player
  }

  disbandAbsent(): void {
    for (const [uuid, party] of this.parties) if (!party.some((each) => this.isAround(each))) this.parties.delete(uuid)
  }

  changeUuid(from: string, to: string): void {
    const changed = (uuid: string) => (uuid === from ? to : uuid)
    const party = this.parties.get(from)?.map(({ uuid, name }) => ({ uuid: changed(uuid), name })) ?? []
    this.parties.delete(from)
    for (const { uuid } of party) this.parties.set(uuid, party)
  }

  /** An invitation holds only while its sender leads. */
  private admit(leader: Player, newcomer: Player): void {
    if (!this.leads(leader)) throw new UserError('You have no such invitation')
    if (this.of(leader).includes(newcomer)) throw new UserError(`You are already in ${leader.name}'s party`)
    this.checkRoom(leader)
    if (this.parties.has(newcomer.uuid)) this.leave(newcomer)
    this.regroup(leader, [...this.rosterOf(leader), newcomer])
    this.tellAll(newcomer, `${newcomer.name} joined the party.`)
    runsIn(this.game).of(newcomer)?.noteJoinedParty(newcomer, leader)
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
