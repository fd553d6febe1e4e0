import type { Line } from '../../content/creatures-schema'
import { GATHERING_KINDS, type GatheringKind } from '../../content/weather-schema'
import type { Zone } from '../../content/zones-schema'
import { formatBlock } from '../../core/geometry'
import type { Random } from '../../core/random'
import { formatDuration, SECOND } from '../../core/time'
import type { Game } from '../../engine/game'
import { colored, type Span } from '../../minecraft/text'
import { zoneLabel } from '../../zones/labels'
import { formAt } from '../../zones/spawn-pool'
import { type Gathering, GATHERINGS } from '../creatures/gathering'
import { gatheringIn, spawnPoolsOf } from '../creatures/spawner'
import { chooseHerdSpot } from './herd'

declare module '../../engine/events' {
  interface GameEvents {
    gatheringStarted: { gathering: Gathering }
    gatheringEnded: { gathering: Gathering }
  }
}

/** Ends the one that is over, or starts the one that is due. Only play brings the next one nearer. */
export function tendGatherings(game: Game): void {
  if (!game.every(SECOND)) return
  const state = GATHERINGS.of(game)
  if (state.current) {
    if (game.now >= (gatheringIn(game)?.endsAt ?? 0)) endGathering(game)
  } else if (game.gamerules.creatureEvents && game.gamerules.doMobSpawning) {
    const random = game.random.fork('gatherings', game.now)
    state.nextAt ??= game.playtime + random.int(...game.rules.events.every)
    if (game.playtime >= state.nextAt) startBySomeone(game, random)
  }
}

/** It takes the place of any that is on. The line must be one of `linesFor`. */
export function startGathering(game: Game, kind: GatheringKind, zone: Zone, line: Line): void {
  endGathering(game)
  const at = kind === 'herd' ? chooseHerdSpot(game, zone) : undefined
  const gathering = { kind, zone, line, at, endsAt: game.now + game.rules.events[kind].lasts }
  GATHERINGS.update(game, (state) => (state.current = { ...gathering, zone: zone.id, line: line.id }))
  game.announce(describeGathering(game, gathering))
  game.events.emit('gatheringStarted', { gathering })
}

export function endGathering(game: Game): void {
  const gathering = gatheringIn(game)
  GATHERINGS.update(game, (state) => Object.assign(state, { current: undefined, nextAt: undefined }))
  if (!gathering) return
  game.announce(colored('gray', `The ${subjectOf(gathering)} in ${gathering.zone.name} is over.`))
  game.events.emit('gatheringEnded', { gathering })
}

/** Where, what, and for how long. */
export function describeGathering(game: Game, gathering: Gathering): Span {
  const { kind, zone, at, endsAt } = gathering
  const place = `${zoneLabel(zone)}${at ? `, at ${formatBlock(at)}` : ''}`
  const time = formatDuration(Math.max(0, endsAt - game.now))
  return colored('light_purple', `${kind === 'herd' ? 'A' : 'An'} ${subjectOf(gathering)} is in ${place}, for ${time}!`)
}

/** Only a zone's own lines gather, and only walkers herd. */
export function linesFor({ content }: Game, kind: GatheringKind, zone: Zone): Line[] {
  return spawnPoolsOf(content)
    .get(zone.id)!
    .filter(({ habitat }) => kind === 'outbreak' || habitat === 'land')
}

/** One that is worth the walk, if there is any, and the rarer the less often. */
export function chooseLine(game: Game, kind: GatheringKind, zone: Zone, random: Random): Line | undefined {
  const suitable = linesFor(game, kind, zone).filter(({ habitat, temperament }) =>
    // A herd that attacks would be an ambush, and only the sea is sure to have water.
    kind === 'herd' ? temperament !== 'aggressive' : habitat !== 'water' || zone.id === game.content.sea_zone,
  )
  const scarce = suitable.filter(({ rarity }) => rarity !== 'common')
  return random.weighted(scarce.length > 0 ? scarce : suitable, ({ rarity }) => game.rules.spawning.odds[rarity])
}

/** In the zone of one of the players, so that someone can get there. If that fails, the next second tries again. */
function startBySomeone(game: Game, random: Random): void {
  const [player] = random.shuffled([...game.island.players])
  const tag = player && game.locate(player)
  const kind = random.weighted(GATHERING_KINDS, (each) => game.rules.events[each].odds)
  if (!tag || !kind || tag.rule === 'hazard_speck' || !game.layout.sitesOf(tag.zone)) return
  const line = chooseLine(game, kind, tag.zone, random)
  if (line) startGathering(game, kind, tag.zone, line)
}

const subjectOf = ({ kind, line, zone }: Gathering): string => `${kind} of ${formAt(line, zone.levels[0]).name}`
