import { choice, integer, optional } from '../../commands/arguments'
import { command, type Context, locateSender, senderOf } from '../../commands/command'
import { player, players } from '../../commands/selectors'
import { HABITATS, type Line } from '../../content/creatures-schema'
import { TOP_LEVEL } from '../../content/fields'
import { offset } from '../../core/geometry'
import { UserError } from '../../core/user-error'
import { gaitOf } from '../../engine/entities/mob-profile'
import type { Game } from '../../engine/game'
import { capitalized, colored } from '../../minecraft/text'
import { isNight } from '../../zones/daylight'
import { zoneLabel } from '../../zones/labels'
import { isDrawnOut, obstacleTo, spawnOdds, whenFound } from '../../zones/spawn-pool'
import { explainWeather } from '../weather/commands'
import { profileOf } from './profile'
import { conditionsAt, spawnPoolsOf, summon } from './spawner'
import { addAsLead, gainXp, leadOf } from './team'
import { newTraits, PLAIN, type Traits } from './traits'

const SUMMON_GAP = 1.5

const level = integer(1, TOP_LEVEL)
const line = choice('line', ({ game }) => game.content.lines)

const VARIETIES = {
  plain: () => PLAIN,
  shiny: (game: Game, line: Line): Traits => ({ ...newTraits(game, line), isShiny: true }),
}
const variety = optional(choice('variety', () => Object.entries<typeof newTraits>(VARIETIES)))

export const CREATURE_OPERATOR_COMMANDS = [
  command('cobblesurvival spawns', { help: 'Lists what can spawn here, with odds and reasons', run: explainSpawns }),
  command('cobblesurvival creature', {
    help: 'Gives a creature, which becomes the lead',
    args: { players, line, level, variety },
    run({ game, reply }, { players, line, level, variety = newTraits }) {
      for (const trainer of players) {
        const { name } = addAsLead(game, trainer, line, level, variety(game, line))
        reply(`Gave ${name} Lv ${level} to ${trainer.name}`)
      }
    },
  }),
  command('cobblesurvival xp', {
    help: "Gives XP to a player's lead creature, free of level pressure",
    args: { player, amount: integer(1, 100_000_000) },
    run({ game, sender, reply }, { player, amount }) {
      const lead = leadOf(game, player)
      if (!lead) throw new UserError(`${player.name} has no lead creature`)
      gainXp(game, player, lead, amount)
      if (player !== sender) reply(`Gave ${amount} XP to ${player.name}'s lead creature`)
    },
  }),
  command('cobblesurvival summon', {
    help: 'Puts a wild creature beside you',
    args: { line, level, variety },
    run(context, { line, level, variety = newTraits }) {
      const { game, reply } = context
      const sender = senderOf(context)
      const profile = profileOf(line, level, game.content, { traits: variety(game, line) })
      const apart = SUMMON_GAP + profile.size.width / 2
      const places = [0, 90, -90, 180].map((turn) => {
        const yaw = ((sender.yaw + turn) * Math.PI) / 180
        return gaitOf(profile).step(
          sender.world,
          profile.size,
          offset(sender, -Math.sin(yaw) * apart, 0, Math.cos(yaw) * apart),
        )
      })
      summon(game, profile, places.find(Boolean) ?? sender, locateSender(context).zone)
      reply(`Summoned ${profile.name} Lv ${level}`)
    },
  }),
]

/** It asks the same functions that the spawner does. */
function explainSpawns(context: Context): void {
  const { game, reply } = context
  const { zone, rule } = locateSender(context)
  const here = conditionsAt(game, senderOf(context))
  const { hour, light, outlook, outbreak } = here
  const pool = spawnPoolsOf(game.content).get(zone.id)!
  reply(colored('gold', `${zoneLabel(zone)}, by ${isNight(hour) ? 'night' : 'day'}, in light ${light}`))
  const weather = explainWeather(game, zone, senderOf(context))
  if (weather) reply(colored('gray', weather))
  if (!game.gamerules.doMobSpawning) reply(colored('yellow', 'Nothing spawns now: doMobSpawning is false'))
  if (rule === 'hazard_speck') reply(colored('yellow', 'Nothing spawns just here: it is a speck of a hazard biome'))
  if (pool.length === 0) reply(colored('yellow', 'No line is dealt or pinned to this zone'))
  for (const habitat of HABITATS) {
    const conditions = { habitat, ...here }
    const odds = spawnOdds(pool, conditions, game.rules.spawning)
    const chanceOf = (line: (typeof pool)[number]) => odds.get(line) ?? 0
    for (const line of pool.filter((each) => each.habitat === habitat).sort((a, b) => chanceOf(b) - chanceOf(a))) {
      const origin = Object.hasOwn(game.content.species, line.id) ? 'pinned here' : `dealt as ${line.types.join('/')}`
      const obstacle = !odds.has(line) && obstacleTo(line, conditions, game.rules.spawning.bright_from)
      const verdict = obstacle ? `not now, ${obstacle}` : `${(100 * chanceOf(line)).toFixed(1)}%`
      const reasons = [
        whenFound(line, outlook.weathers),
        origin,
        !obstacle && isDrawnOut(line, outlook.weather, game.rules.spawning) && `drawn out by the ${outlook.weather}`,
        line === outbreak?.line && 'in an outbreak',
      ]
      const text = `${capitalized(habitat)}: ${line.id} ${verdict} (${reasons.filter(Boolean).join('; ')})`
      reply(colored(obstacle ? 'gray' : 'white', text))
    }
  }
}
