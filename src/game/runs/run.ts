import type { Point } from '../../core/geometry'
import { UserError } from '../../core/user-error'
import { type Text, colored } from '../../minecraft/text'
import type { Game } from '../game'
import { listStacks } from '../items/mail'
import type { Player } from '../player'
import { RaidFloor } from '../raids/raid-floor'
import { revive } from '../survival/health'
import { Arena } from '../waves/arena'
import { World } from '../world'
import { bankFinds, loseFinds } from './found-items'
import type { InstanceBuilder } from './instance-builder'
import type { Booking, Party, Venue } from './venue'

/** `waiting` for the next venue, `playing` this one, or `fallen` on it and watching. */
type Standing = 'waiting' | 'playing' | 'fallen'

interface Member {
  readonly name: string
  standing: Standing
  /** While their connection is down. `at` is where they were, if they had begun this venue. */
  away?: { readonly at?: Point; readonly until: number }
  /** Told once the pause after their death is over. */
  result?: { readonly text: Text; readonly at: number }
}

/** One party's stay in instances, from one venue to the next, until the last of them is out. */
export class Run implements Party {
  /** By UUID. */
  readonly members = new Map<string, Member>()
  venue: Venue | undefined
  private building: { readonly world: World; outcome?: ((party: Party) => Venue) | Error } | undefined
  private venuesBuilt = 0

  constructor(
    private readonly game: Game,
    private readonly builder: InstanceBuilder,
    readonly id: number,
    party: readonly Player[],
    /** What is being played, or built. */
    public booking: Booking,
  ) {
    for (const { uuid, name } of party) this.members.set(uuid, { name, standing: 'waiting' })
  }

  get isOver(): boolean {
    return this.members.size === 0
  }

  get phase(): 'queued' | 'building' | 'playing' {
    return this.building ? 'building' : this.venue ? 'playing' : 'queued'
  }

  get floor(): RaidFloor | undefined {
    return this.venue instanceof RaidFloor ? this.venue : undefined
  }

  get arena(): Arena | undefined {
    return this.venue instanceof Arena ? this.venue : undefined
  }

  get playing(): Player[] {
    return this.online('playing')
  }

  get isWipedOut(): boolean {
    return !this.namesOf('playing')
  }

  has(uuid: string): boolean {
    return this.members.has(uuid)
  }

  tick(): void {
    // The finds of one who stays away are taken when they next join.
    for (const [uuid, { away, standing }] of this.members) {
      const isOutOfTime = standing === 'playing' && this.venue!.isOutOfTime
      if (away && (isOutOfTime || this.game.now >= away.until)) this.dismiss(uuid)
    }
    if (this.isOver) return
    if (this.building) this.awaitVenue(this.building)
    else if (this.venue?.world.buildFailure) this.failBuild(this.venue.world.buildFailure)
    else if (this.venue) this.play(this.venue)
    else this.build()
  }

  noteDeath(player: Player): void {
    const member = this.members.get(player.uuid)!
    if (member.standing !== 'playing') return
    if (this.venue!.isWon) return this.sendHome(player, 'You return from')
    member.result = {
      text: this.forfeit(player, 'You died'),
      at: this.game.now + this.game.content.raids.runs.death_pause,
    }
    member.standing = 'fallen'
    player.isWatching = true
  }

  /** Call it before the player is saved for the last time. */
  noteLogout(player: Player): void {
    const member = this.members.get(player.uuid)!
    if (member.standing === 'fallen') return this.dismiss(player.uuid)
    const isPlaying = member.standing === 'playing'
    if (isPlaying) this.settleWith(player)
    const until = this.game.now + this.game.content.raids.runs.reconnect_within
    member.away = { at: isPlaying ? player.position : undefined, until }
  }

  /** Call it before the last save. */
  noteStop(): void {
    this.callOff('The server is stopping.')
  }

  noteReturn(player: Player): void {
    const member = this.members.get(player.uuid)!
    const at = member.away?.at
    member.away = undefined
    if (!this.venue) return
    player.isWatching = member.standing !== 'playing'
    if (at) player.enter(this.venue.world, at)
    else this.venue.admit(player)
  }

  /** Giving up in the middle costs what a death would. */
  leave(player: Player): void {
    const isPlaying = this.members.get(player.uuid)!.standing === 'playing'
    if (isPlaying && this.venue!.isWon) return this.sendHome(player, 'You return from')
    this.dismiss(player.uuid, isPlaying ? this.forfeit(player, 'You gave up') : 'You left the run.')
  }

  /** Through no fault of the party's, so those who are there keep what they found. */
  callOff(reason: string): void {
    for (const player of this.playing) this.game.contain(`run ${this.id}`, () => this.venue!.release(player))
    for (const player of this.online()) bankFinds(this.game, player)
    for (const uuid of this.members.keys()) this.dismiss(uuid, colored('red', `${reason} You keep all that you carry.`))
  }

  tellAll(text: Text): void {
    for (const player of this.online()) this.game.tell(player, text)
  }

  sendHome(player: Player, deed: string): void {
    this.dismiss(player.uuid, this.bank(player, deed))
  }

  sendOn(player: Player, credit: () => void): void {
    const { game } = this
    game.tell(player, this.bank(player, 'You cleared'))
    credit()
    this.members.get(player.uuid)!.standing = 'waiting'
    player.isWatching = true
    const awaited = this.namesOf('playing')
    if (awaited) game.tell(player, `The next floor starts once ${awaited} can come. /cs leave takes you home now.`)
  }

  rejoinFallen(): Player[] {
    const fallen = this.online('fallen')
    for (const player of fallen) {
      const member = this.members.get(player.uuid)!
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
    const { booking } = this
    const name = `${booking.kind === 'floor' ? 'raid' : 'stage'}_${this.id}_${++this.venuesBuilt}`
    const world = new World(`cobblesurvival:${name}`, { isInstance: true })
    const building: Run['building'] = (this.building = { world })
    booking.build(this.builder, world).then(
      (open) => (building.outcome = open),
      (error: unknown) => (building.outcome = error as Error),
    )
    this.tellAll(colored('gray', `Preparing ${booking.name}...`))
  }

  private awaitVenue({ world, outcome }: NonNullable<Run['building']>): void {
    const party = this.online('waiting')
    if (!this.namesOf('waiting')) return this.end()
    if (!outcome || party.length === 0) return
    const { game } = this
    if (typeof outcome !== 'function') return this.failBuild(outcome)
    this.building = undefined
    this.freeVenue()
    for (const member of this.members.values()) if (member.standing === 'waiting') member.standing = 'playing'
    this.venue = outcome(this)
    game.worlds.add(world)
    for (const player of this.online()) {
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
    const { game } = this
    venue.tick()
    for (const [uuid, member] of this.members) {
      if (member.result && game.now >= member.result.at) {
        const hint = this.isWipedOut ? '' : ' You can watch the others, or /cs leave.'
        game.tell(game.players.get(uuid)!, member.result.text, hint)
        member.result = undefined
      }
    }
    if ([...this.members.values()].every(({ standing, result }) => standing !== 'playing' && !result)) this.moveOn()
  }

  /** Nobody is playing this venue any more. */
  private moveOn(): void {
    const next = this.booking.next()
    if (!next || !this.namesOf('waiting')) return this.end()
    this.booking = next
    this.build()
  }

  private end(): void {
    for (const uuid of this.members.keys()) this.dismiss(uuid)
  }

  /** For one who may not come back: they get what they are owed, and after a win their finds too. */
  private settleWith(player: Player): void {
    this.venue!.release(player)
    if (this.venue!.isWon) bankFinds(this.game, player)
  }

  private bank(player: Player, deed: string): Text {
    this.venue!.release(player)
    const finds = listStacks(this.game, bankFinds(this.game, player))
    return colored('gold', `${deed} ${this.booking.name}${finds ? `, and keep ${finds}` : ''}.`)
  }

  private forfeit(player: Player, fate: string): Text {
    const venue = this.venue!
    venue.release(player)
    const finds = listStacks(this.game, loseFinds(this.game, player))
    const loss = finds ? `, and lost ${finds}` : ''
    return colored('red', `${fate} in ${venue.name}${loss}. You keep what you brought, and ${venue.keepsake}.`)
  }

  /** Takes someone out of the run, and back to the camp if they had left it. */
  private dismiss(uuid: string, farewell?: Text): void {
    const { game } = this
    const player = game.players.get(uuid)
    const { result } = this.members.get(uuid)!
    this.members.delete(uuid)
    if (player?.world.isInstance) {
      player.isWatching = false
      revive(player)
      player.enter(game.island, game.island.spawn)
    }
    const text = result?.text ?? farewell
    if (player && text) game.tell(player, text)
    if (!this.isOver) return
    this.freeVenue()
    if (this.building) this.builder.free(this.building.world)
    game.events.emit('runEnded', { run: this.id })
  }

  private freeVenue(): void {
    if (!this.venue) return
    this.game.worlds.delete(this.venue.world)
    this.builder.free(this.venue.world)
    this.venue = undefined
  }

  private namesOf(standing: Standing): string {
    return [...this.members.values()]
      .flatMap((member) => (member.standing === standing ? member.name : []))
      .join(' and ')
  }

  private online(standing?: Standing): Player[] {
    const members = [...this.members].filter(([, member]) => member.standing === (standing ?? member.standing))
    return members.flatMap(([uuid]) => this.game.players.get(uuid) ?? [])
  }
}
