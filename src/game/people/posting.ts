import { attachment } from '../../core/attachment'
import { standingIn } from '../../core/geometry'
import { SECOND } from '../../core/time'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import type { Site } from '../sites/site'
import { builtSitesNear } from '../sites/sites'
import { castOf, traderOf } from './cast'
import { TRADER_STALLS, TRAINER_RINGS, WARDEN_LODGES } from './homes'
import { type Occupation, Person } from './person'
import { wardenOccupation } from './quests/warden'
import { openShop } from './shop/shop-menu'
import { trainerOccupation } from './trainers/battles'

/** A person comes to their post when a player is this near, and leaves once all are further than that. */
const RANGE = { comes: 64, leaves: 96 }

/** By the id of the site. */
const peopleIn = attachment((_: Game) => new Map<string, Person>())

export function postPeopleAround(game: Game, player: Player): void {
  if (!game.every(SECOND, player) || player.world !== game.island) return
  const people = peopleIn(game)
  for (const site of builtSitesNear(game, player, RANGE.comes)) {
    const { id, marks } = site.built
    const occupation = !people.get(id)?.isAlive && occupationAt(game, site)
    if (occupation && game.island.columnAt(marks[0]!.at))
      people.set(id, new Person(game, standingIn(marks[0]!.at), occupation))
  }
}

export function dismissUnwatched(game: Game): void {
  if (!game.every(SECOND)) return
  for (const [id, person] of peopleIn(game)) {
    if (game.island.playersWithin(RANGE.leaves, person).length > 0) continue
    person.remove()
    peopleIn(game).delete(id)
  }
}

/** Undefined for a site of another kind, and for one whose zone or rank is gone. */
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
