import { offset, standingIn } from '../core/geometry'
import { formatDuration } from '../core/time'
import { UserError } from '../core/user-error'
import { gaitOf, profileOf } from '../game/creatures/profile'
import { summon } from '../game/creatures/spawner'
import { addAsLead, gainXp, leadOf } from '../game/creatures/team'
import { give } from '../engine/items/mail'
import { listStacks } from '../engine/wording'
import { duration, integer, item, level, line, optional, zone } from './arguments'
import { command, senderOf, locateSender } from './command'
import { namesOf, player, players } from './selectors'

/** A whole inventory of full stacks. */
const MAX_GIVEN = 36 * 64
const SUMMON_GAP = 1.5

/** For operators and checks that want to set a scene. */
export const SCENE_COMMANDS = [
  command('cobblesurvival tp', {
    help: 'Takes you to safe, typical ground in a zone',
    args: { zone },
    run(context, { zone }) {
      locateSender(context)
      const sites = context.game.layout.sitesOf(zone)
      if (!sites) throw new UserError(`This world has no ${zone.name}`)
      senderOf(context).teleport(standingIn(sites.arrival))
      context.reply(`Teleported to ${zone.name}`)
    },
  }),

  command('cobblesurvival give', {
    help: 'Gives one of our items, or a vanilla one',
    args: { players, item, count: optional(integer(1, MAX_GIVEN)) },
    run({ game, reply }, { players, item, count = 1 }) {
      for (const { uuid } of players) give(game, uuid, [{ item, count }])
      game.mustSave = true
      reply(`Gave ${listStacks(game, [{ item, count }])} to ${namesOf(players)}`)
    },
  }),

  command('cobblesurvival creature', {
    help: 'Gives a creature, which becomes the lead',
    args: { players, line, level },
    run({ game, reply }, { players, line, level }) {
      for (const trainer of players)
        reply(`Gave ${addAsLead(game, trainer, line, level).name} Lv ${level} to ${trainer.name}`)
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
    args: { line, level },
    run(context, { line, level }) {
      const { game, reply } = context
      const sender = senderOf(context)
      const profile = profileOf(line, level, game.content)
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

  command('cobblesurvival playtime add', {
    help: "Moves on the world's and the online players' play clocks",
    args: { duration },
    run({ game, reply }, { duration }) {
      game.addPlaytime(duration)
      reply(`Added ${formatDuration(duration)} of play time`)
    },
  }),

  command('cobblesurvival guardian reset', {
    help: "Makes a zone's guardian ready again, for everyone or for one player",
    args: { zone, player: optional(player) },
    run({ game, reply }, { zone, player }) {
      if (!game.guardians.postOf(zone))
        throw new UserError(`${zone.name} has no guardian${zone.guardian ? ' in this world' : ''}`)
      if (player) game.guardians.waits.set(player.uuid, zone.id, 0)
      else game.guardians.reset(zone)
      reply(`The guardian of ${zone.name} is ready${player ? ` for ${player.name}` : ''}`)
    },
  }),
]
