import type { Content } from '../../content/content'
import type { Form, Habitat, Line } from '../../content/creatures-schema'
import type { Move } from '../../content/move-schema'
import type { Weather } from '../../content/weather-schema'
import type { Zone } from '../../content/zones-schema'
import { remembered } from '../../core/collections'
import type { Game } from '../../engine/game'
import { canBeTaught, scrollsIn } from '../../game/creatures/learnset'
import { effectsOf, figuresOf } from '../../game/creatures/move-wording'
import { spawnPoolsOf } from '../../game/creatures/spawner'
import { passivesOf } from '../../game/creatures/traits'
import { describePerks } from '../../game/individuals/perk-wording'
import { canCarry } from '../../game/riding/carriers'
import { rgbOf, TEXT_COLORS } from '../../minecraft/map-colors'
import { WEATHER_WORDS, weathersOf } from '../../zones/climates'
import { NAMED_HOURS } from '../../zones/daylight'
import { evolutionTerms } from '../../zones/evolution-terms'
import { formAt, HAUNTS, isDrawnOut, spawnOdds, weatherNeededBy, whenFound } from '../../zones/spawn-pool'
import { css } from '../map/palette'
import type { FormInfo, Guide, Haunt, LineInfo, TypeInfo } from './page/guide-api'
const HOURS = { 'by day': NAMED_HOURS.noon, 'by night': NAMED_HOURS.midnight }
const LIGHTS = { 'where bright': 15, 'where dark': 0 }

/** What the rules in use say of each line, one at a time, since all at once would hold up the tick. */
export function* describeLines(game: Game): Generator<LineInfo> {
  const { content } = game
  const pools = spawnPoolsOf(content)
  const describe = lineDescriber(game)
  for (const zone of content.zones) {
    const pool = pools.get(zone.id)!
    const weathers = weathersOf(zone, content)
    const oddsOf = oddsIn(pool, weathers, content)
    for (const line of pool) {
      const haunt = {
        zone: zone.id,
        habitat: HAUNTS[line.habitat],
        found: whenFound(line, weathers),
        odds: oddsOf(line),
      }
      yield { ...describe(line, zone), haunt }
    }
  }
  const wild = new Set([...pools.values()].flat())
  for (const line of content.lines.values()) if (!wild.has(line)) yield describe(line)
}

export function describeMoves(game: Game): Guide['moves'] {
  const described = [...game.content.moves].map(([id, move]) => {
    const description = [figuresOf(move), ...effectsOf(game, move)].join('. ')
    return [id, { name: move.name, type: describeType(move.type, game.content), description }] as const
  })
  return Object.fromEntries(described)
}

export function describeAbilities({ content }: Game): Guide['abilities'] {
  const described = [...content.traits.passives].map(
    ([id, passive]) => [id, { name: passive.name, description: describePerks(passive, content).join('. ') }] as const,
  )
  return Object.fromEntries(described)
}

/** The lowest and highest level at which each form spawns in a zone. */
export function wildForms(line: Line, { levels: [low, high] }: Zone): Map<Form, [number, number]> {
  const forms = new Map<Form, [number, number]>()
  for (let level = low; level <= high; level++) {
    const form = formAt(line, level)
    forms.set(form, [forms.get(form)?.[0] ?? level, level])
  }
  return forms
}

function lineDescriber(game: Game): (line: Line, home?: Zone) => LineInfo {
  const { content } = game
  const scrolls = scrollsIn(content)
  return (line, home) => ({
    id: line.id,
    types: line.types.map((type) => describeType(type, content)),
    temperament: line.temperament,
    stats: line.stats,
    isStarter: content.starters.lines.includes(line.id),
    isFinalFoe: content.ending.species === line.id,
    forms: describeForms(game, line, home),
    guards: content.zones.filter(({ guardian }) => guardian?.species === line.id).map(({ id }) => id),
    moves: learnsetOf(line),
    scrolls: scrolls.filter(({ move }) => isNewTo(line, move) && canBeTaught(line, move, content)).map(({ id }) => id),
    abilities: passivesOf(line, content).map(({ id }) => id),
    drops: home ? [...line.drops, ...home.signature_drops] : [],
  })
}

function describeForms(game: Game, line: Line, home: Zone | undefined): FormInfo[] {
  const wild = home && wildForms(line, home)
  return line.forms.map((form, index) => ({
    name: form.name,
    evolution: index > 0 ? evolutionTerms(form, game.content) : undefined,
    evolvesWith: form.needs?.item,
    canBeRidden: canCarry(game, { form }),
    wild: wild?.get(form),
  }))
}

function learnsetOf({ moves, tactics }: Line): LineInfo['moves'] {
  return Object.entries({ ...tactics, ...moves })
    .map(([move, level]) => ({ move, level }))
    .sort((a, b) => a.level - b.level)
}

const isNewTo = ({ moves, tactics }: Line, { id }: Move): boolean => !(id in moves || id in tactics)

function describeType(id: string, { types }: Content): TypeInfo {
  const { name, color } = types.get(id)!
  return { name, color: css(rgbOf(TEXT_COLORS[color])) }
}

/** Asks the spawner's own function about each hour, light and weather. Of the wet ones it names those that draw a line out. */
function oddsIn(
  pool: readonly Line[],
  weathers: readonly Weather[],
  { rules }: Content,
): (line: Line) => Haunt['odds'] {
  const casesIn = remembered((weather: Weather) =>
    remembered((habitat: Habitat) =>
      Object.entries(HOURS).flatMap(([time, hour]) =>
        Object.entries(LIGHTS).map(([place, light]) => ({
          time,
          place,
          odds: spawnOdds(pool, { habitat, hour, light, outlook: { weather, weathers } }, rules.spawning),
        })),
      ),
    ),
  )
  return (line) => {
    const rowsIn = (weather: Weather) =>
      nameCases(casesIn(weather)(line.habitat).map(({ odds, ...when }) => ({ ...when, chance: odds.get(line) ?? 0 })))
    const wetRows = weathers
      .filter((weather) => isDrawnOut(line, weather, rules.spawning))
      .map((weather) => {
        const chances = rowsIn(weather).map(({ chance }) => chance)
        return {
          when: `in ${WEATHER_WORDS[weather]}${chances.length > 1 ? ', at best' : ''}`,
          chance: Math.max(...chances),
        }
      })
    const spawnsInClear = weatherNeededBy(line, weathers)?.includes('clear') ?? true
    return [...(spawnsInClear ? rowsIn('clear') : []), ...wetRows]
  }
}

/** Names only the hours and lights that make a difference. */
function nameCases(cases: readonly { time: string; place: string; chance: number }[]): Haunt['odds'] {
  const variesAtOne = (fixed: 'time' | 'place') =>
    cases.some((a) => cases.some((b) => a[fixed] === b[fixed] && a.chance !== b.chance))
  const [byTime, byPlace] = [variesAtOne('place'), variesAtOne('time')]
  const named = cases.map(({ time, place, chance }) => {
    const when = [byTime && time, byPlace && place].filter(Boolean).join(', ') || 'at any time'
    return [when, { when, chance }] as const
  })
  return [...new Map(named).values()]
}
