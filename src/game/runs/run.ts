import { UserError } from '../../core/user-error'
import { type Text, colored } from '../../minecraft/text'
import type { Game } from '../game'
import type { Player } from '../player'
import { RaidFloor } from '../raids/raid-floor'
import { revive } from '../survival/health'
import { Arena } from '../waves/arena'
import { allOf } from '../wording'
import { Construction } from './construction'
import { bankFinds } from './found-items'
import type { InstanceBuilder } from './instance-builder'
import { type Entrant, type Member, Members } from './members'
import type { Account } from './parties'
import { cashIn, forfeit, settleForNow } from './settlement'
import type { Booking, Party, Venue } from './venue'

/** One party's stay in instances, from one venue to the next, until the last of them is out. */
export class Run implements Party {
  readonly members: Members
  /** Those who set out, whether or not they are still members. */
  readonly founders: readonly Member[]
  venue: Venue | undefined
  private construction: Construction | undefined
  private venuesBuilt = 0

  constructor(
    private readonly game: Game,
    private readonly builder: InstanceBuilder,
    readonly id: number,
    party: readonly Entrant[],
    /** What is being played, or built. */
    public booking: Booking,
  ) {
    this.members = new Members(game, party)
    this.founders = this.members.all
  }

  get isOver(): boolean {
    return this.members.all.length === 0
  }

  get phase(): 'queued' | 'building' | 'playing' {
    return this.construction ? 'building' : this.venue ? 'playing' : 'queued'
  }

  /** Work that has been ordered goes on, even once the run is over. */
  get occupiesBuilder(): boolean {
    return this.construction !== undefined && !this.construction.outcome
  }

  get floor(): RaidFloor | undefined {
    return this.venue instanceof RaidFloor ? this.venue : undefined
  }

  get arena(): Arena | undefined {
    return this.venue instanceof Arena ? this.venue : undefined
  }

  get playing(): Player[] {
    return this.members.online('playing')
  }

  get isWipedOut(): boolean {
    return this.members.whoAre('playing').length === 0
  }

  tick(): void {
    // The finds of one who stays away are taken when they next join.
    for (const member of this.members.all) {
      const isOutOfTime = member.standing === 'playing' && this.venue!.isOutOfTime
      if (member.away && (isOutOfTime || this.game.now >= member.away.until)) this.dismiss(member)
    }
    if (this.isOver) return
    if (this.construction) this.awaitVenue(this.construction)
    else if (this.venue?.world.buildFailure) this.failBuild(this.venue.world.buildFailure)
    else if (this.venue) this.play(this.venue)
    else this.build()
  }

  noteDeath(player: Player): void {
    const { game } = this
    const member = this.members.of(player)
    if (member.standing !== 'playing') return
    if (this.venue!.isWon) return this.sendHome(player, 'You return from')
    const text = forfeit(game, this.venue!, player, 'You died')
    member.result = { text, at: game.now + game.content.raids.runs.death_pause }
    member.standing = 'fallen'
    player.isWatching = true
  }

  /** Call it before the player is saved for the last time. */
  noteLogout(player: Player): void {
    const { game } = this
    const member = this.members.of(player)
    if (member.standing === 'fallen') return this.dismiss(member)
    const isPlaying = member.standing === 'playing'
    if (isPlaying) settleForNow(game, this.venue!, player)
    const until = game.now + game.content.raids.runs.reconnect_within
    member.away = { at: isPlaying ? player.position : undefined, until }
  }

  /** Call it before the last save. */
  noteStop(): void {
    this.callOff('The server is stopping.')
  }

  noteReturn(player: Player): void {
    const member = this.members.of(player)
    const at = member.away?.at
    member.away = undefined
    if (!this.venue) return
    player.isWatching = member.standing !== 'playing'
    if (at) player.enter(this.venue.world, at)
    else this.venue.admit(player)
  }

  /** One who is playing, or may yet rejoin a stage, stays on alone. So a kick neither robs them, nor carries them out. */
  noteLeftParty(leaver: Account): void {
    const { game, members } = this
    const member = members.of(leaver)
    if (members.groupOf(member).length === 1) return
    const hasStake = member.standing === 'playing' || (member.standing === 'fallen' && this.arena !== undefined)
    if (!hasStake) return this.dismiss(member, 'You are no longer in the party, so your run is over.')
    member.group = Symbol()
    const player = game.players.get(leaver.uuid)
    if (player) game.tell(player, 'You can play on here with what you found, but nobody will wait for you.')
  }

  noteJoinedParty(player: Player, leader: Player): void {
    const { members } = this
    if (members.has(leader.uuid)) members.of(player).group = members.of(leader).group
  }

  /** Giving up in the middle costs what a death would. */
  leave(player: Player): void {
    const member = this.members.of(player)
    if (member.standing !== 'playing') this.dismiss(member, 'You left the run.')
    else if (this.venue!.isWon) this.sendHome(player, 'You return from')
    else this.dismiss(member, forfeit(this.game, this.venue!, player, 'You gave up'))
  }

  /** Through no fault of the party's, so everyone keeps what they found. */
  callOff(reason: string): void {
    const { game, members } = this
    // What broke the run may well fail again here.
    const attempt = (work: () => void) => game.contain(`run ${this.id}`, work)
    for (const player of this.playing) attempt(() => this.venue!.release(player))
    for (const player of members.online()) attempt(() => bankFinds(game, player))
    for (const { uuid, away } of members.all) if (away) game.runs.owedFinds.add(uuid)
    game.mustSave = true
    this.end(colored('red', `${reason} You keep all that you carry.`))
  }

  sendHome(player: Player, deed: string): void {
    this.dismiss(this.members.of(player), cashIn(this.game, this.venue!, player, deed))
  }

  sendOn(player: Player, credit: () => void): void {
    const { game, members } = this
    game.tell(player, cashIn(game, this.venue!, player, 'You cleared'))
    credit()
    members.of(player).standing = 'waiting'
    player.isWatching = true
    const awaited = allOf(members.awaitedBy(members.of(player)).map(({ name }) => name))
    if (awaited) game.tell(player, `The next floor starts once ${awaited} can come. /cs leave takes you home now.`)
  }

  rejoinFallen(): Player[] {
    const fallen = this.members.online('fallen')
    for (const player of fallen) {
      const member = this.members.of(player)
      if (member.result) this.game.tell(player, member.result.text)
      member.result = undefined
      member.standing = 'playing'
      player.isWatching = false
      revive(player)
      player.teleport(player.world.spawn)
    }
    return fallen
  }

  private build(): void {
    this.construction = new Construction(this.builder, this.booking, `${this.id}_${++this.venuesBuilt}`)
    this.game.tellAll(this.members.online(), colored('gray', `Preparing ${this.booking.name}...`))
  }

  private awaitVenue({ world, outcome }: Construction): void {
    const { game, members } = this
    if (members.whoAre('waiting').length === 0) return this.end()
    const party = members.online('waiting')
    if (!outcome || party.length === 0) return
    if (typeof outcome !== 'function') return this.failBuild(outcome)
    this.construction = undefined
    this.freeVenue()
    for (const member of members.whoAre('waiting')) member.standing = 'playing'
    this.venue = outcome(this)
    game.worlds.add(world)
    for (const player of members.online()) {
      player.isWatching = !party.includes(player)
      revive(player)
      this.venue.admit(player)
    }
  }

  private failBuild(error: Error): void {
    if (!(error instanceof UserError)) this.game.events.emit('fault', { where: `building run ${this.id}`, error })
    this.callOff(`The ${this.booking.kind} could not be built: ${error.message}.`)
  }

  private play(venue: Venue): void {
    const { game, members } = this
    venue.tick()
    for (const member of members.all) {
      if (!member.result || game.now < member.result.at) continue
      const hint = this.isWipedOut ? '' : ' You can watch the others, or /cs leave.'
      game.tell(game.players.get(member.uuid)!, member.result.text, hint)
      member.result = undefined
    }
    const ready = members.whoAre('waiting').find((member) => members.awaitedBy(member).length === 0)
    if (ready && members.all.some(({ group }) => group !== ready.group)) this.splitOff(members.groupOf(ready))
    else if (members.all.every(({ standing, result }) => standing !== 'playing' && !result)) this.moveOn()
  }

  /** Those who are through go on in a run of their own, and leave this venue to those who left their party. */
  private splitOff(group: readonly Member[]): void {
    const next = this.booking.next()
    for (const member of group) this.dismiss(member)
    const through = group.filter(({ standing }) => standing === 'waiting')
    if (next) this.game.runs.carryOn(through, next)
  }

  /** Nobody is playing this venue any more. */
  private moveOn(): void {
    const next = this.booking.next()
    if (!next || this.members.whoAre('waiting').length === 0) return this.end()
    this.booking = next
    this.build()
  }

  private end(farewell?: Text): void {
    for (const member of this.members.all) this.dismiss(member, farewell)
  }

  /** Takes someone out of the run, and back to the camp if they had left it. */
  private dismiss(member: Member, farewell?: Text): void {
    const { game } = this
    const player = game.players.get(member.uuid)
    this.members.remove(member)
    if (player?.world.isInstance) {
      player.isWatching = false
      revive(player)
      player.enter(game.island, game.island.spawn)
    }
    const text = member.result?.text ?? farewell
    if (player && text) game.tell(player, text)
    if (!this.isOver) return
    this.freeVenue()
    this.construction?.abandon()
    game.events.emit('runEnded', { run: this.id })
  }

  private freeVenue(): void {
    if (!this.venue) return
    this.game.worlds.delete(this.venue.world)
    this.builder.free(this.venue.world)
    this.venue = undefined
  }
}
