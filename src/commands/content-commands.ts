import { HABITATS } from '../content/creatures-schema'
import { UserError } from '../core/user-error'
import { conditionsAt } from '../game/creatures/spawner'
import type { Game } from '../engine/game'
import { isInCamp } from '../game/camp/spawn-protection'
import type { Player } from '../engine/entities/player'
import { isSparedTheWeather, situationOf } from '../game/hazards/temperature'
import { capitalized, colored } from '../minecraft/text'
import { isNight } from '../zones/daylight'
import { EXTREME, temperatureParts } from '../zones/hazards'
import { zoneLabel } from '../zones/labels'
import { obstacleTo, spawnOdds, whenFound } from '../zones/spawn-pool'
import { type Context, command, senderOf, locateSender } from './command'

/** For whoever edits the content. They ask the same functions that the game does. */
export const CONTENT_COMMANDS = [
  command('cobblesurvival reload', { help: 'Reads the content files again, and says what changed', run: reload }),
  command('cobblesurvival spawns', { help: 'Lists what can spawn here, with odds and reasons', run: explainSpawns }),
  command('cobblesurvival temp', { help: 'Says what makes up your temperature', run: explainTemperature }),
]

function reload({ game, server, reply }: Context): void {
  server.reloader
    .reload(() => reply(colored('gray', 'Tagging the world by the new rules...')))
    .then(async (changes) => {
      const { files, warnings } = await server.reportContent()
      reply(colored('gray', files))
      for (const line of [...changes, ...warnings.map((warning) => `Warning: ${warning}`)])
        reply(colored(line.startsWith('Warning') ? 'yellow' : 'white', line))
      reply(colored('green', changes.length > 0 ? 'Reloaded' : 'Reloaded: nothing changed'))
    })
    .catch((error: unknown) => {
      if (error instanceof UserError) for (const line of error.message.split('\n')) reply(colored('red', line))
      else game.events.emit('fault', { where: 'a reload', error })
      reply(colored('red', 'Not reloaded: the old rules run on'))
    })
}

function explainSpawns(context: Context): void {
  const { game, reply } = context
  const { zone, rule } = locateSender(context)
  const { hour, light } = conditionsAt(game, senderOf(context))
  const pool = game.pools.get(zone.id)!
  reply(colored('gold', `${zoneLabel(zone)}, by ${isNight(hour) ? 'night' : 'day'}, in light ${light}`))
  if (!game.gamerules.doMobSpawning) reply(colored('yellow', 'Nothing spawns now: doMobSpawning is false'))
  if (rule === 'hazard_speck') reply(colored('yellow', 'Nothing spawns just here: it is a speck of a hazard biome'))
  if (pool.length === 0) reply(colored('yellow', 'No line is dealt or pinned to this zone'))
  for (const habitat of HABITATS) {
    const conditions = { habitat, hour, light }
    const odds = spawnOdds(pool, conditions, game.rules.spawning)
    const chanceOf = (line: (typeof pool)[number]) => odds.get(line) ?? 0
    for (const line of pool.filter((each) => each.habitat === habitat).sort((a, b) => chanceOf(b) - chanceOf(a))) {
      const origin = Object.hasOwn(game.content.species, line.id) ? 'pinned here' : `dealt as ${line.types.join('/')}`
      const obstacle = obstacleTo(line, conditions, game.rules.spawning.bright_from)
      const verdict = obstacle ? `not now, ${obstacle}` : `${(100 * chanceOf(line)).toFixed(1)}%`
      const text = `${capitalized(habitat)}: ${line.id} ${verdict} (${whenFound(line)}; ${origin})`
      reply(colored(obstacle ? 'gray' : 'white', text))
    }
  }
}

function explainTemperature(context: Context): void {
  const { game, reply } = context
  const player = senderOf(context)
  const parts = temperatureParts(situationOf(game, player, locateSender(context)), game.rules.hazards)
  const total = parts.reduce((sum, { degrees }) => sum + degrees, 0)
  reply(colored('gold', `Body ${signed(player.temperature)}, surroundings ${signed(total)}; harm is at ±${EXTREME}`))
  for (const { cause, degrees } of parts) if (degrees !== 0) reply(`${capitalized(cause)}: ${signed(degrees)}`)
  if (isSparedTheWeather(game, player)) reply(colored('gray', `Your body stays neutral ${whySpared(game, player)}`))
}

function whySpared(game: Game, player: Player): string {
  if (!player.isVulnerable) return `in ${player.mode} mode`
  return isInCamp(game, player) ? 'in the camp' : 'in your first minutes here'
}

const signed = (degrees: number): string => `${Math.round(degrees) > 0 ? '+' : ''}${Math.round(degrees) || 0}`
