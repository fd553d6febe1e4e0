import { attachment } from '../../core/attachment'
import { distance, offset, type Point, standingIn } from '../../core/geometry'
import { SECOND } from '../../core/time'
import type { Game } from '../../engine/game'
import { fits } from '../../engine/motion/collision'
import { claimGuarding } from '../claims/rights'
import { type SpawnSite, spawnSitesAt } from '../creatures/spawner'
import { stepsWithin } from '../sites/plots'
import { identityOf, type Site } from '../sites/site'
import { castOf, traderOf } from './cast'
import { type Home, HOME_KINDS, homesOf, TRADER_STALLS, TRAINER_RINGS, WARDEN_LODGES } from './homes'
import { type Occupation, Person, PERSON_SIZE } from './person'
import { wardenOccupation } from './quests/warden'
import { openShop } from './shop/shop-menu'
import { trainerOccupation } from './trainers/battles'

/** A person comes to their post when a player is this near, and leaves once all are further than that. */
const RANGE = { comes: 64, leaves: 96 }

/** Where one with no home looks for ground. They keep a `step` from other people, and from where players arrive. */
const IN_THE_OPEN = { range: 24, step: 3 }

/** By the id of their home. */
const peopleIn = attachment((_: Game) => new Map<string, Person>())

/** Brings out those whom a player is near, and sends away the rest. */
export function postPeople(game: Game): void {
  if (!game.every(SECOND)) return
  const people = peopleIn(game)
  const isWatched = (at: Point, range: number) => game.island.playersWithin(range, at).length > 0
  const all = game.gamerules.doPeopleSpawning ? HOME_KINDS.flatMap((kind) => homesOf(game, kind)) : []
  const ready = all.filter(({ built, isHomeless }) => built ?? isHomeless)
  const homes = new Map(ready.map((home) => [home.built?.id ?? identityOf(home), home]))
  for (const [id, person] of people) {
    const home = homes.get(id)
    // On claimed land they could be walled in for good.
    if (home && person.isAlive && isWatched(person, RANGE.leaves) && (home.built ?? !claimGuarding(game, person)))
      continue
    person.remove()
    people.delete(id)
  }
  for (const [id, home] of homes) {
    const occupation = !people.has(id) && isWatched(home.at, RANGE.comes) && occupationAt(game, home)
    const at = occupation && standingPlace(game, home)
    if (occupation && at && game.island.columnAt(at)) people.set(id, new Person(game, at, occupation))
  }
}

function standingPlace(game: Game, { at: middle, built }: Home): Point | undefined {
  if (built) return standingIn(built.marks[0]!.at)
  const { range, step } = IN_THE_OPEN
  const others = [...peopleIn(game).values()]
  const isFree = ({ at, habitat }: SpawnSite) =>
    habitat === 'land' &&
    fits(game.island, PERSON_SIZE, at) &&
    !claimGuarding(game, at) &&
    others.every((other) => distance(other, at) >= step)
  for (const { x, z } of stepsWithin(range, step).slice(1)) {
    // Only as high or low as one could walk, which keeps them off roofs.
    const site = [...spawnSitesAt(game, offset(middle, x, 0, z), Math.hypot(x, z) / 2)].find(isFree)
    if (site) return site.at
  }
  return undefined
}

/** Undefined for a home whose zone or rank is gone. */
function occupationAt(game: Game, { kind, zone, number }: Site): Occupation | undefined {
  const cast = castOf(game.content).get(zone)
  const trainer = cast?.trainers[number]
  switch (kind) {
    case TRADER_STALLS.id:
      return { resident: traderOf(game.content), talk: (player, trader) => openShop(game, player, trader) }
    case WARDEN_LODGES.id:
      return cast?.warden && wardenOccupation(game, cast.warden)
    case TRAINER_RINGS.id:
      return trainer && trainerOccupation(game, trainer)
    default:
      return undefined
  }
}
