import { distance, flatDistance, type Point } from '../../core/geometry'
import { SECOND } from '../../core/time'
import { DEGREES } from '../../engine/entities/entity'
import { Mob } from '../../engine/entities/mob'
import { sizeOf } from '../../engine/entities/mob-profile'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { colored, type Span, type Text } from '../../minecraft/text'
import { clothesFor } from '../../minecraft/villagers'
import { type Resident, wordsAbout } from './cast'

const MODEL = 'villager'
export const PERSON_SIZE = sizeOf(MODEL, 1)
const BODY = {
  model: MODEL,
  scale: 1,
  size: PERSON_SIZE,
  habitat: 'land',
  types: [],
  maxHealth: 20,
  defense: 1,
  xp: 0,
} as const
/** A client's 3 blocks, and slack. */
const TALKING_DISTANCE = 6
const GLANCE_EVERY = SECOND / 4

/** What a person does for a living. */
export interface Occupation {
  readonly resident: Resident
  /** Follows their name, for this viewer. */
  badge?(viewer: Player): Span | undefined
  talk(player: Player, person: Person): void
}

/** Someone who stands at their post. They have no will to walk, and take no blow, so nothing moves them. */
export class Person extends Mob {
  /** How often each player has been greeted. */
  private readonly greetings = new WeakMap<Player, number>()
  /** A badge may take a look through every quest, which a crowd cannot afford on each tick. */
  private readonly variants = new WeakMap<Player, { variant: number; until: number }>()

  constructor(
    game: Game,
    at: Point,
    readonly occupation: Occupation,
  ) {
    const { name, zone, character } = occupation.resident
    const outfit = { clothes: clothesFor(zone.biomes[0]), profession: character.profession }
    super(game, game.island, at, { ...BODY, name, outfit })
    this.holds = character.holds
    this.onGround = true
  }

  override get isFixture(): boolean {
    return true
  }

  override get isVulnerable(): boolean {
    return false
  }

  nameTag(viewer: Player): Text {
    const badge = this.occupation.badge?.(viewer)
    return [colored('white', this.name), badge ? [' ', badge] : '']
  }

  override tagVariant(viewer: Player): number {
    const known = this.variants.get(viewer)
    if (known && this.game.now < known.until) return known.variant
    const variant = this.occupation.badge?.(viewer)?.text.codePointAt(0) ?? 0
    this.variants.set(viewer, { variant, until: this.game.now + SECOND })
    return variant
  }

  damageTo(): number {
    return 0
  }

  /** They are put back as the new content has them. */
  override onReload(): void {
    this.remove()
  }

  /** Near enough to talk, or to go on with what their menu offers. */
  isWith(player: Player): boolean {
    return (
      this.isAlive && player.canAct && player.world === this.world && this.distanceTo(player.eyes) <= TALKING_DISTANCE
    )
  }

  /** With the next of their lines. */
  greet(player: Player): void {
    const { says } = this.occupation.resident.character
    const count = this.greetings.get(player) ?? 0
    this.greetings.set(player, count + 1)
    this.say(player, says[count % says.length]!)
    this.game.events.emit('cue', { to: player, name: 'entity.villager.ambient' })
  }

  say(player: Player, words: string, about = this.occupation.resident.zone): void {
    this.game.tell(player, colored('gold', `${this.name}: `), wordsAbout(about, words, this.game.content))
  }

  protected think(): void {
    if (!this.game.every(GLANCE_EVERY, this)) return
    const near = this.world.playersWithin(this.game.content.people.notice_distance, this).filter(({ canAct }) => canAct)
    const [nearest] = near.sort((a, b) => distance(a, this) - distance(b, this))
    if (nearest) this.face(nearest)
    this.pitch = nearest ? Math.atan2(this.eyes.y - nearest.eyes.y, flatDistance(this, nearest)) * DEGREES : 0
  }

  protected onAttacked(): void {}

  protected onDefeat(): void {}
}
