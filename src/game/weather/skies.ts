import { z } from 'zod'
import { currentId } from '../../content/renames'
import { SKIES, type Sky, type Weather } from '../../content/weather-schema'
import type { Zone } from '../../content/zones-schema'
import { blockOf, type Point } from '../../core/geometry'
import type { Random } from '../../core/random'
import { SECOND } from '../../core/time'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { worldData } from '../../engine/saving/saved-data'
import { climateOf, weatherUnder, WET_SKIES } from '../../zones/climates'

declare module '../../engine/events' {
  interface GameEvents {
    weatherChanged: { zone: Zone; sky: Sky }
  }
}

/** The present spell of each zone that has had one. A zone with none is clear, so a world starts clear. */
const SPELLS = worldData({
  name: 'weather',
  schema: z.array(z.object({ zone: z.string(), sky: z.enum(SKIES), ticksLeft: z.number() })).default([]),
  followRenames(spells, renames) {
    for (const spell of spells) spell.zone = currentId(renames.zone, spell.zone)
  },
})

export const spellOf = (game: Game, { id }: Zone) => SPELLS.of(game).find(({ zone }) => zone === id)

export const skyOver = (game: Game, zone: Zone): Sky => (zone.cave ? 'clear' : (spellOf(game, zone)?.sky ?? 'clear'))

/** At a place on the island. It is clear in a cave zone, and wherever else no daylight gets. */
export function weatherAt(game: Game, at: Point): Weather {
  const zone = game.locate(at)?.zone
  const sky = zone ? skyOver(game, zone) : 'clear'
  if (sky === 'clear') return 'clear'
  const column = game.island.columnAt(at)!
  const { x, y, z } = blockOf(at)
  return column.skyLightAt(x, y, z) > 0 ? weatherUnder(sky, column.biomeAt(x, y, z), y) : 'clear'
}

/** What falls on a player's head. Any roof keeps it off. */
export function weatherOn(game: Game, { eyes }: Player): Weather {
  const weather = weatherAt(game, eyes)
  const { x, y, z } = blockOf(eyes)
  return weather !== 'clear' && game.island.columnAt(eyes)!.topAt(x, z) < y ? weather : 'clear'
}

/** By default it lasts as long as such a spell does in the zone's climate. */
export function setSky(game: Game, zone: Zone, sky: Sky, ticks?: number): void {
  const { clear_for, wet_for } = climateRules(game, zone)
  const ticksLeft = ticks ?? diceOf(game, zone, 'length').int(...(sky === 'clear' ? clear_for : wet_for))
  const isChange = sky !== skyOver(game, zone)
  const others = SPELLS.of(game).filter((spell) => spell.zone !== zone.id)
  SPELLS.set(game, [...others, { zone: zone.id, sky, ticksLeft }])
  if (!isChange) return
  game.saved.commitSoon()
  game.events.emit('weatherChanged', { zone, sky })
}

/** Clear and wet spells take turns, so that nobody waits for either longer than the climate says. */
export function turnWeather(game: Game): void {
  if (!game.gamerules.doWeatherCycle || !game.every(SECOND)) return
  for (const zone of zonesWithSky(game)) {
    const spell = spellOf(game, zone)
    if (spell && (spell.ticksLeft -= SECOND) > 0) continue
    const { odds } = climateRules(game, zone)
    const wet = spell?.sky === 'clear' ? diceOf(game, zone, 'sky').weighted(WET_SKIES, (sky) => odds[sky]) : undefined
    setSky(game, zone, wet ?? 'clear')
  }
}

/** A clear spell goes on as it was, so whoever sleeps every night still sees rain. */
export function endWetSpells(game: Game): void {
  if (!game.gamerules.doWeatherCycle) return
  for (const zone of zonesWithSky(game)) if (skyOver(game, zone) !== 'clear') setSky(game, zone, 'clear')
}

export const zonesWithSky = ({ content }: Game): Zone[] => content.zones.filter(({ cave }) => !cave)

const climateRules = ({ content }: Game, zone: Zone) => content.rules.weather.climates[climateOf(zone, content)]

/** Forked, so that the weather changes no other roll of the game. */
const diceOf = (game: Game, zone: Zone, roll: string): Random => game.random.fork(`${roll} of ${zone.id}`, game.now)
