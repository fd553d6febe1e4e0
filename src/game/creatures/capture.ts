import type { Content } from '../../content/content'
import type { Item } from '../../content/item-catalog'
import { offset, type Point } from '../../core/geometry'
import type { Player } from '../../engine/entities/player'
import { Projectile, projectilesIn } from '../../engine/entities/projectile'
import type { Game } from '../../engine/game'
import { commandLink } from '../../engine/wording'
import { colored } from '../../minecraft/text'
import { catchChance } from './battle-rules'
import { companionOf } from './companions'
import { perkFactor } from './profile'
import { noteCaught } from './record'
import { enlist } from './team'
import { boxOf, type Creature, teamOf } from './trainer'
import { catchOdds, trainerLevel } from './trainer-level'
import { awardXp } from './victory'
import type { WildCreature } from './wild'

const SHAKES = 3
/** Where the orb is on each tick of a shake, sideways from its place of rest. */
const WOBBLE = [0.12, 0.2, 0, -0.2, -0.12, 0]
const STILL = { velocity: { x: 0, y: 0, z: 0 }, gravity: 0, ticks: Infinity, targetsNear: () => [], onEnd: () => {} }

/**
 * An orb with a creature in it. The orb is spent, the roll made and a catch saved all at once, as it closes. The shaking
 * only puts off the news, so a logout or a crash in the middle of it changes nothing.
 */
export class Capture extends Projectile {
  private readonly restsAt: Point
  private readonly closedAt: number
  private readonly chance: number
  /** What its level made of the chance. */
  private readonly odds: number
  private readonly shakes: number
  /** Undefined if it will break free. */
  private readonly joined: 'team' | 'box' | undefined
  private readonly caught: Creature | undefined

  constructor(
    private readonly game: Game,
    private readonly trainer: Player,
    orb: Item,
    private readonly creature: WildCreature,
  ) {
    super(game.nextEntityId(), { ...STILL, thrower: trainer, item: orb.id })
    const { profile, health } = creature
    this.moveTo((this.restsAt = offset(creature, 0, 0.4, 0)))
    this.closedAt = game.now
    this.odds = catchOdds(game, trainer, profile.level)
    const power = orb.orb! * statusBonus(game, creature) * perkFactor(companionOf(trainer)?.profile, 'catching')
    this.chance = catchChance(profile, health, power) * this.odds
    const roll = game.random.next()
    if (roll < this.chance) this.joined = enlist(game, trainer, profile, health)
    this.caught = this.joined && (this.joined === 'team' ? teamOf : boxOf)(trainer).at(-1)
    if (this.joined) creature.onCaught?.(trainer)
    // The nearer the miss, the longer it holds.
    this.shakes = this.joined ? SHAKES : Math.ceil((SHAKES * (1 - roll)) / (1 - this.chance))
    game.burst(creature, 'reverse_portal', 30)
    game.playSound(creature, 'entity.enderman.teleport', 1.6)
    creature.remove()
  }

  override tick(): void {
    const { game, restsAt } = this
    const { shake_every } = game.rules.catching
    const age = game.now - this.closedAt
    const [shake, tick] = [Math.floor(age / shake_every), age % shake_every]
    if (shake > this.shakes) return this.open()
    if (shake === 0) return
    const sway = WOBBLE[tick] ?? 0
    this.moveTo(offset(restsAt, sway, Math.abs(sway) / 2, sway))
    if (tick > 0) return
    game.playSound(this, 'block.note_block.hat', 0.6 + 0.2 * shake)
    game.burst(this, 'crit', 4)
  }

  private open(): void {
    projectilesIn(this.world).delete(this)
    if (this.joined) this.celebrate()
    else this.letOut()
  }

  private celebrate(): void {
    const { game, trainer, creature } = this
    const { name, level, line } = creature.profile
    // For one who has left for another server, the record catches up there.
    const isNew = game.saves.holds(trainer.uuid) && noteCaught(game.saves.player(trainer.uuid), line.id)
    const where = this.joined === 'team' ? 'It joins your team: ' : 'Your team is full, so it waits in '

    game.burst(this, 'totem_of_undying', 25)
    game.playSound(this, 'entity.player.levelup', 1.4)
    game.tell(
      trainer,
      colored('green', `You caught ${name} Lv ${level}! `),
      colored('gray', `${isNew ? 'It is new to your record. ' : ''}${where}`),
      commandLink(`/cs ${this.joined}`),
    )
    awardXp(game, creature)
    game.events.emit('creatureCaught', { player: trainer, creature, caught: this.caught! })
  }

  private letOut(): void {
    const { game, trainer, creature } = this
    creature.breakFree(trainer)
    game.burst(creature, 'poof', 15)
    game.playSound(this, 'entity.item.break')
    game.tell(trainer, colored('yellow', `${creature.name} broke free! `), colored('gray', this.explanation))
  }

  private get explanation(): string {
    const { game, trainer, creature, chance, odds } = this
    const { level, maxHealth } = creature.profile
    const own = trainerLevel(game, trainer)
    return [
      `That throw had ${chance < 0.01 ? 'under a 1' : `a ${Math.round(chance * 100)}`}% chance.`,
      odds < 1 && `Lv ${level} is beyond your own level, ${own}: raise your creatures further.`,
      creature.health > maxHealth / 2 && 'Weaken it first.',
      creature.battleState.statuses.size === 0 &&
        hasSleepMove(game.content) &&
        'A move that puts it to sleep helps too.',
    ]
      .filter(Boolean)
      .join(' ')
  }
}

/** Only the best of its statuses counts. */
function statusBonus({ rules }: Game, { battleState }: WildCreature): number {
  return Math.max(1, ...[...battleState.statuses.keys()].map((status) => rules.statuses[status].catch_bonus))
}

const hasSleepMove = ({ moves }: Content): boolean => [...moves.values()].some(({ inflicts }) => inflicts === 'sleep')
