import { z } from 'zod'
import { SECOND } from '../../core/time'
import { damage } from '../../engine/combat/damage'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { playerData } from '../../engine/saving/saved-data'
import { isWater } from '../../minecraft/block-traits'
import type { ZoneMatch } from '../../zones/layout'
import { isInCamp } from '../camp/spawn-protection'
import { weatherOn } from '../weather/skies'
import { drift, EXTREME, type Situation, surroundings } from './climate'
import { kindOfHazard } from './hazard-kind'
import { protectionOf, wardAgainst } from './protection'
import { warmthAround } from './warmth'

/** Of a player's body. 0 is neutral, and below it is cold. */
export const TEMPERATURE = playerData({
  name: 'temperature',
  schema: z.object({ degrees: z.number().default(0) }).prefault({}),
})

export function feelTemperature(game: Game, player: Player): void {
  const { hazards } = game.rules
  const body = TEMPERATURE.of(player)
  if (isSparedTheWeather(game, player)) {
    body.degrees = 0
    return
  }
  const isDrifting = game.every(SECOND, player)
  const isHarming = game.every(hazards.temperature.damage_every, player)
  const tag = (isDrifting || isHarming) && game.locatePlayer(player)
  if (!tag) return

  if (isDrifting) {
    const situation = situationOf(game, player, tag)
    body.degrees = drift(body.degrees, surroundings(situation, hazards), SECOND, hazards)
  }
  const { hazard } = tag.zone
  if (isHarming && Math.abs(body.degrees) >= EXTREME && !(hazard && wardAgainst(hazard, protectionOf(player)))) {
    damage(game, player, hazards.temperature.damage, { type: body.degrees < 0 ? 'freeze' : 'dry_out' })
  }
}

export function isSparedTheWeather(game: Game, player: Player): boolean {
  const isNew = player.playtime < game.rules.hazards.temperature.grace
  return isNew || !player.isVulnerable || !player.world.rules.hasZones || isInCamp(game, player)
}

export function situationOf(game: Game, player: Player, tag: ZoneMatch): Situation {
  return {
    ...protectionOf(player),
    tag,
    climate: kindOfHazard(game, tag.zone.hazard)?.climate,
    hour: game.hour,
    y: player.y,
    inWater: isWater(player.world.blockHolding(player)),
    weather: weatherOn(game, player),
    warmth: () => warmthAround(player, game.rules.hazards.temperature.fire),
  }
}
