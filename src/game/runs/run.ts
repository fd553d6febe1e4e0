import type { Point } from '../../core/geometry'
import { UserError } from '../../core/user-error'
import { type Text, colored } from '../../minecraft/text'
import type { Destination } from '../../world/dungeon/plan-floor'
import type { Game } from '../game'
import { listStacks } from '../items/mail'
import type { Player } from '../player'
import { creditDescent, nameOf, nextAfter, seedFor } from '../raids/ladder'
import { RaidFloor } from '../raids/raid-floor'
import { revive } from '../survival/health'
import { World } from '../world'
import { bankFinds, loseFinds } from './found-items'
import type { BuiltFloor, InstanceBuilder } from './instance-builder'

/** `waiting` for the next floor, `playing` this one, or `fallen` on it and watching. */
type Standing = 'waiting' | 'playing' | 'fallen'

interface Member {
  readonly name: string
  standing: Standing
  /** While their connection is down. `at` is where they were, if they had begun this floor. */
  away?: { readonly at?: Point; readonly until: number }
  /** Told once the pause after their death is over. */
  result?: { readonly text: Text; readonly at: number }
}

/** One party's way down, from floor to floor, until the last of them is out. */
export class Run {
  /** By UUID. */
  readonly members = new Map<string, Member>()
  floor: RaidFloor | undefined
  private building: { readonly world: World; outcome?: BuiltFloor | Error } | undefined
  private floorsBuilt = 0

  constructor(
    private readonly game: Game,
    private readonly builder: InstanceBuilder,
    readonly id: number,
    party: readonly Player[],
    /** The floor that is being played, or built. */
    public destination: Destination,
    private seed: number | undefined,
  ) {
    for (const { uuid, name } of party) this.members.set(uuid, { name, standing: 'waiting' })
  }

  get isOver(): boolean {
    return this.members.size === 0
  }

  get phase(): 'queued' | 'building' | 'playing' {
    return this.building ? 'building' : this.floor ? 'playing' : 'queued'
  }

  has(uuid: string): boolean {
    return this.members.has(uuid)
  }

  tick(): void {
    // The finds of one who stays away are taken when they next join.
    for (const [uuid, { away, standing }] of this.members) {
      const isOutOfTime = standing === 'playing' && this.game.now >= this.floor!.endsAt
      if (away && (isOutOfTime || this.game.now >= away.until)) this.dismiss(uuid)
    }
    if (this.isOver) return
    if (this.building) this.awaitFloor(this.building)
    else if (this.floor) this.play(this.floor)
    else this.build()
  }

  noteDeath(player: Player): void {
    const member = this.members.get(player.uuid)!
    if (member.standing !== 'playing') return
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
    if (isPlaying) this.floor!.takeBackKey(player)
    const until = this.game.now + this.game.content.raids.runs.reconnect_within
    member.away = { at: isPlaying ? player.position : undefined, until }
  }

  noteReturn(player: Player): void {
    const member = this.members.get(player.uuid)!
    const at = member.away?.at
    member.away = undefined
    if (!this.floor) return
    player.isWatching = member.standing !== 'playing'
    if (at) player.enter(this.floor.world, at)
    else this.floor.admit(player)
  }

  /** Giving up in the middle of a floor costs what a death would. */
  leave(player: Player): void {
    const isPlaying = this.members.get(player.uuid)!.standing === 'playing'
    this.dismiss(player.uuid, isPlaying ? this.forfeit(player, 'You gave up') : 'You left the run.')
  }

  /** Through no fault of the party's, so those who are there keep what they found. */
  callOff(reason: string): void {
    for (const player of this.online()) bankFinds(this.game, player)
    for (const uuid of this.members.keys()) this.dismiss(uuid, colored('red', `${reason} You keep all that you carry.`))
  }

  tellAll(text: Text): void {
    for (const player of this.online()) this.game.tell(player, text)
  }

  private build(): void {
    const { game, destination } = this
    const world = new World(`cobblesurvival:raid_${this.id}_${++this.floorsBuilt}`, { isInstance: true })
    const building: Run['building'] = (this.building = { world })
    this.builder.build(world, destination, this.seed ?? seedFor(game, destination)).then(
      (built) => (building.outcome = built),
      (error: unknown) => (building.outcome = error as Error),
    )
    this.seed = undefined
    this.tellAll(colored('gray', `Preparing ${nameOf(game, destination)}...`))
  }

  private awaitFloor({ world, outcome }: NonNullable<Run['building']>): void {
    const party = this.online('waiting')
    if (!this.namesOf('waiting')) return this.end()
    if (!outcome || party.length === 0) return
    const { game } = this
    this.building = undefined
    if (!('floor' in outcome)) {
      if (!(outcome instanceof UserError))
        game.events.emit('fault', { where: `building run ${this.id}`, error: outcome })
      return this.callOff(`The floor could not be built: ${outcome.message}.`)
    }
    this.freeFloor()
    this.floor = new RaidFloor(game, world, this.destination, outcome, party)
    game.worlds.add(world)
    for (const member of this.members.values()) if (member.standing === 'waiting') member.standing = 'playing'
    for (const player of this.online()) {
      player.isWatching = !party.includes(player)
      revive(player)
      this.floor.admit(player)
    }
  }

  private play(floor: RaidFloor): void {
    const { game } = this
    floor.tick(this.online('playing'))
    for (const player of this.online('playing')) {
      const portal = floor.portalTakenBy(player)
      if (portal === 'exit') this.dismiss(player.uuid, this.bank(player, 'You escaped from'))
      if (portal === 'descent') this.descend(player)
    }
    for (const [uuid, member] of this.members) {
      if (member.result && game.now >= member.result.at) {
        const hint = this.namesOf('playing') ? ' You can watch the others, or /cs leave.' : ''
        game.tell(game.players.get(uuid)!, member.result.text, hint)
        member.result = undefined
      }
    }
    if ([...this.members.values()].every(({ standing, result }) => standing !== 'playing' && !result)) this.moveOn()
  }

  private descend(player: Player): void {
    const { game } = this
    game.tell(player, this.bank(player, 'You cleared'))
    creditDescent(game, player, this.destination)
    this.members.get(player.uuid)!.standing = 'waiting'
    player.isWatching = true
    const awaited = this.namesOf('playing')
    if (awaited) game.tell(player, `The next floor starts once ${awaited} can come. /cs leave takes you home now.`)
  }

  /** Nobody is playing this floor any more. */
  private moveOn(): void {
    const next = nextAfter(this.game, this.destination)
    if (!next || !this.namesOf('waiting')) return this.end()
    this.destination = next
    this.build()
  }

  private end(): void {
    for (const uuid of this.members.keys()) this.dismiss(uuid)
  }

  private bank(player: Player, deed: string): Text {
    this.floor!.takeBackKey(player)
    const finds = listStacks(this.game, bankFinds(this.game, player))
    return colored('gold', `${deed} ${nameOf(this.game, this.destination)}${finds ? `, and keep ${finds}` : ''}.`)
  }

  private forfeit(player: Player, fate: string): Text {
    this.floor!.takeBackKey(player)
    const finds = listStacks(this.game, loseFinds(this.game, player))
    const loss = finds ? `, and lost ${finds}` : ''
    return colored(
      'red',
      `${fate} in ${nameOf(this.game, this.destination)}${loss}. You keep what you brought, and your ladder.`,
    )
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
    this.freeFloor()
    if (this.building) this.builder.free(this.building.world)
    game.events.emit('runEnded', { run: this.id })
  }

  private freeFloor(): void {
    if (!this.floor) return
    this.game.worlds.delete(this.floor.world)
    this.builder.free(this.floor.world)
    this.floor = undefined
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
