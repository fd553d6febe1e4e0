import type { Hazard } from '../../content/zones-schema'
import { blockOf } from '../../core/geometry'
import { SECOND } from '../../core/time'
import { isHeatSource, isWater } from '../../minecraft/block-traits'
import { colored } from '../../minecraft/text'
import {
  EXTREME,
  type Protection,
  type Situation,
  drift,
  hasProtectingEffect,
  isPoisonous,
  surroundings,
} from '../../zones/hazards'
import type { ZoneMatch } from '../../zones/layout'
import type { Game } from '../../engine/game'
import type { Player } from '../../engine/entities/player'
import { remediesFor } from '../../engine/wording'
import { addEffect } from '../../engine/combat/effects'
import { hurtPlayer } from '../../engine/combat/damage'
import { isInCamp } from '../camp/spawn-protection'

const POISON_CHECK = SECOND / 4

export function feelTemperature(game: Game, player: Player): void {
  const { hazards } = game.rules
  if (isSparedTheWeather(game, player)) {
    player.temperature = 0
    return
  }
  const isDrifting = game.every(SECOND, player)
  const isHarming = game.every(hazards.temperature.damage_every, player)
  const tag = (isDrifting || isHarming) && game.locatePlayer(player)
  if (!tag) return

  if (isDrifting) {
    const situation = situationOf(game, player, tag)
    player.temperature = drift(player.temperature, surroundings(situation, hazards), SECOND, hazards)
  }
  const { hazard } = tag.zone
  if (
    isHarming &&
    Math.abs(player.temperature) >= EXTREME &&
    !(hazard && hasProtectingEffect(hazard, protectionOf(player)))
  ) {
    hurtPlayer(game, player, {
      type: player.temperature < 0 ? 'freeze' : 'dry_out',
      amount: hazards.temperature.damage,
    })
  }
}

export function isSparedTheWeather(game: Game, player: Player): boolean {
  const isNew = player.playtime < game.rules.hazards.temperature.grace
  return isNew || !player.isVulnerable || player.world.isInstance || isInCamp(game, player)
}

export function situationOf(game: Game, player: Player, tag: ZoneMatch): Situation {
  return {
    ...protectionOf(player),
    tag,
    hour: game.hour,
    y: player.y,
    inWater: isWater(player.world.blockHolding(player)),
    nearFire: player.temperature < 0 && isNearFire(player, game.rules.hazards.temperature.fire.radius),
  }
}

export function feelPoison(game: Game, player: Player): void {
  if (!player.isVulnerable || !game.every(POISON_CHECK, player)) return
  const { warning, lasts } = game.rules.hazards.poison
  const tag = isInCamp(game, player) ? undefined : game.locatePlayer(player)
  if (!tag?.zone.hazard || !isPoisonous(tag, protectionOf(player), game.rules.hazards)) {
    // A step over the border and back earns neither a new warning nor new time.
    if (game.now - (player.poisonousGround?.lastTouched ?? 0) > lasts) player.poisonousGround = undefined
    return
  }
  if (!player.poisonousGround) {
    const advice = describeProtection(game, tag.zone.hazard)
    game.tell(player, colored('green', `The air of ${tag.zone.name} is thick with poison. ${advice}`))
  }
  const since = player.poisonousGround?.since ?? game.now
  player.poisonousGround = { since, lastTouched: game.now }
  const isWearingOff = (player.effects.get('poison')?.until ?? 0) - game.now <= SECOND
  if (game.now - since >= warning && isWearingOff) addEffect(game, player, 'poison', lasts)
}

export function describeProtection(game: Game, hazard: Hazard): string {
  const remedies = remediesFor(game, hazard)
  return remedies ? `To be safe, ${remedies}.` : 'Nothing protects from it.'
}

function protectionOf({ inventory, effects }: Player): Protection {
  return { worn: inventory.worn, effects }
}

function isNearFire(player: Player, radius: number): boolean {
  const feet = blockOf(player)
  for (let y = feet.y - 1; y <= feet.y + 1; y++) {
    for (let x = feet.x - radius; x <= feet.x + radius; x++) {
      for (let z = feet.z - radius; z <= feet.z + radius; z++) {
        if (isHeatSource(player.world.blockAt(x, y, z))) return true
      }
    }
  }
  return false
}
