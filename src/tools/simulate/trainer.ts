import type { Content } from '../../content/content'
import { HABITATS, type Line } from '../../content/creatures-schema'
import type { Item } from '../../content/item-catalog'
import { ARMOR_SLOTS } from '../../content/items-schema'
import type { Zone } from '../../content/zones-schema'
import { SECOND } from '../../core/time'
import { MAX_HEALTH } from '../../engine/entities/player'
import { ARMOR, HOTBAR } from '../../engine/items/inventory'
import { WALK } from '../../engine/motion/gait'
import { type CreatureProfile, profileOf } from '../../game/creatures/profile'
import { conditionsAt, spawnPoolsOf, summon } from '../../game/creatures/spawner'
import { newCreature, profileOfMember } from '../../game/creatures/team'
import { type Creature, teamOf, TRAINER } from '../../game/creatures/trainer'
import type { WildCreature } from '../../game/creatures/wild'
import { guardiansIn } from '../../game/guardians/posts'
import { HUNGER } from '../../game/survival/hunger'
import { rollSpawn } from '../../zones/spawn-pool'
import { Fight, type Trick } from './fight'
import { HANDS, HUNTING, PATIENCE, type Style, WALKS } from './habits'
import { HUNTING_GROUND, type Sandbox } from './sandbox'

/** In blocks. What comes before is part of the walk. */
const FIGHT_STARTS_FROM = 6
/** A zone in which this many tries bring nothing has nothing at that hour. */
const MAX_SPAWN_TRIES = 100

/** The things that a person does in a zone. */
export class Trainer {
  deaths = 0

  /** They have the best of what the guardians of `route` drop, and the zone's hazard gear over that. */
  constructor(
    private readonly sandbox: Sandbox,
    route: readonly Zone[],
    readonly tricks: readonly Trick[] = [],
  ) {
    const { game, player, zone } = sandbox
    const { items, starters } = game.content
    const rewards = [...starters.gifts, ...route.flatMap(({ guardian }) => guardian?.drops ?? [])]
    const owned = rewards.map(({ item }) => items.get(item))
    const required = (zone.hazard?.gear ?? []).map((item) => items.get(item))
    player.inventory.slots[HOTBAR] = bestOf(owned, damagePerSecond)
    ARMOR_SLOTS.forEach((slot, index) => {
      const fits = ({ armor }: Item) => armor?.slot === slot
      const choices = required.some(fits) ? required : owned
      player.inventory.slots[ARMOR + index] = bestOf(choices.filter(fits), ({ armor }) => armor?.points ?? 0)
    })
  }

  /** With no trace of the last fight. */
  startAfresh(team: Creature[]): void {
    const { player } = this.sandbox
    TRAINER.of(player).team = team
    player.health = MAX_HEALTH
    player.effects.clear()
  }

  /** The next wild creature that they come across. */
  sight(zone = this.sandbox.zone): CreatureProfile | undefined {
    const { game } = this.sandbox
    const { random, rules, content } = game
    const { hour, light } = conditionsAt(game, HUNTING_GROUND)
    for (let tries = 0; tries < MAX_SPAWN_TRIES; tries++) {
      const habitat = random.weighted(HABITATS, (each) => HUNTING.habitatShares[each])!
      const conditions = { habitat, hour, light: zone.cave ? 0 : light }
      const rolled = rollSpawn(zone, spawnPoolsOf(game.content).get(zone.id)!, conditions, rules.spawning, random)
      if (rolled) return profileOf(rolled.line, rolled.level, content)
    }
    return undefined
  }

  /** The strongest that they come across up to a level. */
  seek(zone: Zone, level: number): CreatureProfile | undefined {
    const sighted = Array.from({ length: HUNTING.sightings }, () => this.sight(zone) ?? []).flat()
    return sighted.filter((foe) => foe.level <= level).sort((a, b) => b.level - a.level)[0]
  }

  /** The next one that their lead should take on. */
  chooseFoe(): CreatureProfile | undefined {
    const { game, player } = this.sandbox
    const deadlyFrom = teamOf(player)[0]!.level + game.rules.battle.danger_levels.deadly
    let weakest: CreatureProfile | undefined
    for (let sightings = 0; sightings < HUNTING.sightings; sightings++) {
      const foe = this.sight()
      if (!foe || foe.level < deadlyFrom) return foe ?? weakest
      if (foe.level < (weakest?.level ?? Infinity)) weakest = foe
    }
    return weakest
  }

  /** Walks up to a wild creature. */
  meet(profile: CreatureProfile): WildCreature {
    const { sandbox } = this
    sandbox.approach(HUNTING_GROUND, FIGHT_STARTS_FROM)
    const foe = summon(sandbox.game, profile, HUNTING_GROUND, sandbox.zone)
    // The sandbox is dry.
    if (profile.habitat === 'water') foe.mover.gait = WALK
    return foe
  }

  /** With an `orb`, they try to catch it. */
  fight(foe: WildCreature, orb?: Item): void {
    this.eat()
    new Fight(this.sandbox, foe, 'watching', this.tricks, orb).play(PATIENCE.wildFight)
    this.comeBackIfDead()
  }

  /** Returns whether they beat the zone's guardian. */
  challenge(style: Style = 'commanding'): boolean {
    const { sandbox } = this
    const { game, player, zone } = sandbox
    const guardians = guardiansIn(game)
    guardians.reset(zone)
    sandbox.approach(guardians.posts[0]!.spot, Math.min(FIGHT_STARTS_FROM, game.rules.guardians.appear_distance / 2))
    for (let tick = 0; tick < SECOND && guardians.present.length === 0; tick++) sandbox.tick()
    const guardian = guardians.present[0]!
    const gear = [...player.inventory.slots]
    this.eat()
    new Fight(sandbox, guardian, style, this.tricks).play(PATIENCE.guardianFight)
    // Its drops are for the zones to come, and must not arm them for another bout with it.
    player.inventory.slots.splice(0, gear.length, ...gear)
    this.comeBackIfDead()
    return guardian.health <= 0
  }

  /** Until they and these creatures have this share of their health. */
  rest(creatures: readonly Creature[], share: number): void {
    const { game, player } = this.sandbox
    const isFit = (creature: Creature) =>
      !creature.fainted && creature.health >= profileOfMember(game, creature)!.maxHealth * share
    for (let rested = 0; rested < PATIENCE.rest; rested += SECOND) {
      if (player.health >= MAX_HEALTH * share && creatures.every(isFit)) return
      this.walk(SECOND)
    }
  }

  walk(ticks: number): void {
    this.eat()
    this.sandbox.pass(ticks)
  }

  /** They never lack food, and eat only between fights. */
  eat(): void {
    HUNGER.reset(this.sandbox.player)
  }

  private comeBackIfDead(): void {
    if (this.sandbox.player.isAlive) return
    this.deaths++
    this.sandbox.player.revive()
    this.walk(WALKS.afterDeath)
  }
}

/** The trainers take the starters in turn. */
export function starterOf(number: number, { starters, lines }: Content): Line {
  return lines.get(starters.lines[number % starters.lines.length]!)!
}

/** A whole creature that has just reached the level. */
export function raise(line: Line, level: number, content: Content): Creature {
  return newCreature(line, level, content)
}

/** A trainer never runs out of these. */
export function plainestOrb({ items }: Content): Item | undefined {
  const orbs = items.all().filter(({ orb }) => orb)
  return orbs.sort((a, b) => a.orb! - b.orb!)[0]
}

function damagePerSecond({ weapon }: Item): number {
  return weapon ? weapon.damage * Math.min(weapon.hits_per_second, HANDS.mostClicksPerSecond) : 0
}

function bestOf(items: readonly Item[], worth: (item: Item) => number) {
  const [best] = items.filter((item) => worth(item) > 0).sort((a, b) => worth(b) - worth(a))
  return best && { item: best.id, count: 1 }
}
