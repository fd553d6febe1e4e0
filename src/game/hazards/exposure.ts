import type { Hazard } from '../../content/hazard-schema'
import { attachment } from '../../core/attachment'
import { SECOND } from '../../core/time'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { colored } from '../../minecraft/text'
import { sunHeight } from '../../zones/daylight'
import { hazardLabel } from '../../zones/labels'
import { isInCamp } from '../camp/spawn-protection'
import { EXTREME } from './climate'
import { type Exposure, type HazardKind, kindOfHazard } from './hazard-kind'
import { describeProtection, hazardReach, type Protection, protectionOf, shareWorn, wardAgainst } from './protection'
import { isSparedTheWeather } from './temperature'

const CHECK_INTERVAL = SECOND / 4

/** A player's time in one kind of hazard. */
interface Stay {
  readonly lastExposedAt: number
  nextAffectedAt: number
}

const staysOf = attachment((_: Player) => new Map<HazardKind, Stay>())

/** Warns a player who is exposed to their zone's hazard, and then lets its kind act on them. */
export function feelHazard(game: Game, player: Player): void {
  if (!player.isVulnerable || !game.every(CHECK_INTERVAL, player)) return
  const exposure = exposureOf(game, player, protectionOf(player))
  const kind = kindOfHazard(game, exposure?.hazard)
  const stays = staysOf(player)
  // A step over the border and back earns neither a new warning nor new time.
  for (const [other, { lastExposedAt }] of stays) {
    if (other !== kind && game.now - lastExposedAt > timingOf(game, other).forgotten_after) stays.delete(other)
  }
  if (!exposure || !kind?.affect) return

  if (!stays.has(kind)) warn(game, kind, exposure)
  const due = stays.get(kind)?.nextAffectedAt ?? game.now + timingOf(game, kind).warning
  const stay = { lastExposedAt: game.now, nextAffectedAt: due }
  stays.set(kind, stay)
  if (game.now < due) return
  stay.nextAffectedAt = game.now + (kind.interval?.(exposure.hazard) ?? SECOND)
  kind.affect(game, exposure)
}

export function forgetExposure(player: Player): void {
  staysOf(player).clear()
}

/** The hazard that would harm a player in the end, were they not sheltered. A desert at night is none. */
export function threatTo(game: Game, player: Player): Hazard | undefined {
  const exposure = player.isVulnerable && exposureOf(game, player, { ...protectionOf(player), shelter: undefined })
  if (!exposure) return undefined
  const { hazard, reach } = exposure
  const strength = kindOfHazard(game, hazard)?.climate?.strength(hazard, sunHeight(game.hour))
  return strength === undefined || (strength * reach >= EXTREME && !isSparedTheWeather(game, player))
    ? hazard
    : undefined
}

function exposureOf(game: Game, player: Player, protection: Protection): Exposure | undefined {
  const match = isInCamp(game, player) ? undefined : game.locatePlayer(player)
  const hazard = match?.zone.hazard
  if (!hazard) return undefined
  const reach = hazardReach(match, game.rules.hazards)
  const isSafe = reach === 0 || shareWorn(hazard, protection) === 1 || wardAgainst(hazard, protection)
  return isSafe ? undefined : { player, zone: match.zone, hazard, reach }
}

function warn(game: Game, kind: HazardKind, { player, zone, hazard }: Exposure): void {
  const warning = kind.warning?.(zone) ?? colored('gold', `Beware the ${hazardLabel(hazard)} of ${zone.name}.`)
  game.tell(player, { ...warning, text: `${warning.text} ${describeProtection(game, hazard)}` })
}

const timingOf = ({ rules }: Game, kind: HazardKind) => kind.timing?.(rules.hazards) ?? rules.hazards.others
