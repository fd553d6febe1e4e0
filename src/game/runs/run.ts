import { UserError } from '../../core/user-error'
import type { Account } from '../../engine/accounts'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { allOf } from '../../engine/wording'
import { colored, type Text } from '../../minecraft/text'
import { Construction } from './construction'
import type { Encounter, InstanceRequest, Party } from './encounter'
import { bankFinds, RUN_STATE, setKeepsFinds } from './found-items'
import { type Entrant, type Member, Members } from './members'
import { runsIn } from './runs'
import { cashIn, forfeit, settleForNow } from './settlement'

/** One party's stay in instances, from one encounter to the next, until the last of them is out. */
export class Run implements Party {
  readonly members: Members
  /** Those who set out, whether or not they are still members. */
  readonly founders: readonly Member[]
  encounter: Encounter | undefined
  private construction: Construction | undefined
  private encountersBuilt = 0

  constructor(
    private readonly game: Game,

    readonly id: number,
    party: readonly Entrant[],
    /** What is being played, or built. */
    public request: InstanceRequest,
  ) {
    this.members = new Members(game, party)
    this.founders = this.members.all
    for (const { uuid } of party) setKeepsFinds(game, uuid, true)
  }

  get isOver(): boolean {
    return this.members.all.length === 0
  }

  get phase(): 'queued' | 'building' | 'playing' {
    return this.construction ? 'building' : this.encounter ? 'playing' : 'queued'
  }

  /** Work that has been ordered goes on, even once the run is over. */
  get occupiesBuilder(): boolean {
    return this.construction !== undefined && !this.construction.outcome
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
      const isOutOfTime = member.standing === 'playing' && this.encounter!.isOutOfTime
      if (member.away && (isOutOfTime || this.game.now >= member.away.until)) this.dismiss(member)
    }
    if (this.isOver) return
    if (this.construction) this.awaitEncounter(this.construction)
    else if (this.encounter?.world.buildFailure) this.failBuild(this.encounter.world.buildFailure)
    else if (this.encounter) this.play(this.encounter)
    else this.build()
  }

  noteDeath(player: Player): void {
    const { game } = this
    const member = this.members.of(player)
    if (member.standing !== 'playing') return
    if (this.encounter!.isWon) return this.sendHome(player, 'You return from')
    const text = forfeit(game, this.encounter!, player, 'You died')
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
    if (isPlaying) settleForNow(game, this.encounter!, player)
    const until = game.now + game.content.raids.runs.reconnect_within
    member.away = { at: isPlaying ? player.position : undefined, until }
  }

  noteReturn(player: Player): void {
    const member = this.members.of(player)
    const at = member.away?.at
    member.away = undefined
    if (!this.encounter) return
    player.isWatching = member.standing !== 'playing'
    if (at) player.enter(this.encounter.world, at)
    else this.encounter.admit(player)
  }

  /** One who is playing, or may yet rejoin a stage, stays on alone. So a kick neither robs them, nor carries them out. */
  noteLeftParty(leaver: Account): void {
    const { game, members } = this
    const member = members.of(leaver)
    if (members.groupOf(member).length === 1) return
    const hasStake =
      member.standing === 'playing' || (member.standing === 'fallen' && this.encounter?.revivesFallen === true)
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
    else if (this.encounter!.isWon) this.sendHome(player, 'You return from')
    else this.dismiss(member, forfeit(this.game, this.encounter!, player, 'You gave up'))
  }

  /** Through no fault of the party's, so everyone keeps what they found. */
  callOff(reason: string): void {
    const { game, members } = this
    // What broke the run may well fail again here.
    const attempt = (work: () => void) => game.runSafely(`run ${this.id}`, work)
    for (const player of this.playing) attempt(() => this.encounter!.release(player))
    for (const player of members.online()) attempt(() => bankFinds(game, player))
    const absent = members.all.filter(({ away }) => away)
    this.end(colored('red', `${reason} You keep all that you carry.`))
    for (const { uuid } of absent) RUN_STATE.update(game.saves.player(uuid), (state) => (state.keepsFinds = true))
  }

  sendHome(player: Player, deed: string): void {
    this.dismiss(this.members.of(player), cashIn(this.game, this.encounter!, player, deed))
  }

  sendOn(player: Player, credit: () => void): void {
    const { game, members } = this
    game.tell(player, cashIn(game, this.encounter!, player, 'You cleared'))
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
      player.revive()
      player.teleport(player.world.spawn)
    }
    return fallen
  }

  private build(): void {
    this.construction = new Construction(this.game, this.request, `${this.id}_${++this.encountersBuilt}`)
    this.game.tellAll(this.members.online(), colored('gray', `Preparing ${this.request.name}...`))
  }

  private awaitEncounter({ world, outcome }: Construction): void {
    const { game, members } = this
    if (members.whoAre('waiting').length === 0) return this.end()
    const party = members.online('waiting')
    if (!outcome || party.length === 0) return
    if (typeof outcome !== 'function') return this.failBuild(outcome)
    this.construction = undefined
    this.freeEncounter()
    for (const member of members.whoAre('waiting')) member.standing = 'playing'
    this.encounter = outcome(this)
    game.worlds.add(world)
    for (const player of members.online()) {
      player.isWatching = !party.includes(player)
      player.revive()
      this.encounter.admit(player)
    }
  }

  private failBuild(error: Error): void {
    if (!(error instanceof UserError)) this.game.logFault(`building run ${this.id}`, error)
    this.callOff(`The ${this.request.kind} could not be built: ${error.message}.`)
  }

  private play(encounter: Encounter): void {
    const { game, members } = this
    encounter.tick()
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

  /** Those who are through go on in a run of their own, and leave this encounter to those who left their party. */
  private splitOff(group: readonly Member[]): void {
    const next = this.request.next()
    for (const member of group) this.dismiss(member)
    const through = group.filter(({ standing }) => standing === 'waiting')
    if (next) runsIn(this.game).carryOn(through, next)
  }

  /** Nobody is playing this encounter any more. */
  private moveOn(): void {
    const next = this.request.next()
    if (!next || this.members.whoAre('waiting').length === 0) return this.end()
    this.request = next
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
    setKeepsFinds(game, member.uuid, false)
    if (player && player.world !== game.island) {
      player.isWatching = false
      player.revive()
      player.enter(game.island, game.island.spawn)
    }
    const text = member.result?.text ?? farewell
    if (player && text) game.tell(player, text)
    if (!this.isOver) return
    this.freeEncounter()
    this.construction?.abandon()
    game.events.emit('runEnded', { run: this.id })
  }

  private freeEncounter(): void {
    if (!this.encounter) return
    this.game.worlds.delete(this.encounter.world)
    this.game.instances.free(this.encounter.world)
    this.encounter = undefined
  }
}
