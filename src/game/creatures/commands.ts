import { integer, optional } from '../../commands/arguments'
import { command, senderOf } from '../../commands/command'
import { UserError } from '../../core/user-error'
import type { Game } from '../../engine/game'
import { PAGE_SIZE } from '../../engine/items/menus'
import { commandLink } from '../../engine/wording'
import { openBoxMenu } from './box-menu'
import { boxViewOf, shownBox } from './box-view'
import { fieldTeamOf } from './field-team'
import { openRecordMenu, tally } from './record-menu'
import { MAKE_LEAD } from './roster'
import { openStarterMenu } from './starter-menu'
import { MAX_CREATURES, profileOfMember, TEAM_SIZE, xpToNextLevel } from './team'
import { openTeamMenu } from './team-menus'
import { type Creature, teamOf, TRAINER } from './trainer'

export const TEAM_COMMANDS = [
  command('cobblesurvival team', {
    who: 'everyone',
    help: 'Shows your team, or lets you choose your first creature',
    run(context) {
      const { game, reply } = context
      const player = senderOf(context)
      if (TRAINER.of(player).hasStarter) openTeamMenu(game, player)
      else openStarterMenu(game, player)
      for (const creature of teamOf(player)) reply(describeCreature(game, creature))
    },
  }),

  command('cobblesurvival box', {
    who: 'everyone',
    help: 'Shows the creatures that your team has no room for',
    args: { page: optional(integer(1, Math.ceil(MAX_CREATURES / PAGE_SIZE))) },
    run(context, { page = 1 }) {
      const { game, reply } = context
      const player = senderOf(context)
      boxViewOf(player).filter = undefined
      const box = shownBox(game, player)
      const pages = Math.max(1, Math.ceil(box.length / PAGE_SIZE))
      if (page > pages) throw new UserError(`Your box ends at page ${pages}`)
      openBoxMenu(game, player, page - 1)
      if (box.length === 0) reply('Your box is empty.')
      for (const creature of box.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE))
        reply(describeCreature(game, creature))
      if (page < pages) reply(`Page ${page} of ${pages}. Next: `, commandLink(`/cs box ${page + 1}`))
    },
  }),

  command('cobblesurvival lead', {
    who: 'everyone',
    help: 'Sends out the creature at this place in your team',
    args: { place: integer(1, TEAM_SIZE) },
    run(context, { place }) {
      const { game, reply } = context
      const player = senderOf(context)
      const creature = fieldTeamOf(player)[place - 1]
      if (!creature) throw new UserError(`Your team has no creature at place ${place}`)
      const objection = MAKE_LEAD.objection(game, player, creature)
      if (objection) throw new UserError(objection)
      reply(MAKE_LEAD.apply(game, player, creature))
    },
  }),

  command('cobblesurvival record', {
    who: 'everyone',
    help: 'Shows the creatures that you have seen and caught',
    run(context) {
      const { game, reply } = context
      const player = senderOf(context)
      openRecordMenu(game, player)
      reply(`${tally(player, [...game.content.lines.values()])} lines`)
    },
  }),
]

function describeCreature(game: Game, creature: Creature): string {
  const { line, level, xp, health, fainted } = creature
  const profile = profileOfMember(game, creature)
  if (!profile) return `${line} Lv ${level}: resting until this server knows its line again`
  const condition = fainted ? 'fainted' : `${Math.ceil(health)}/${profile.maxHealth} health`
  const moves = profile.moves.map(({ name }) => name).join(', ')
  return `${profile.name} Lv ${level}: ${condition}, ${xp}/${xpToNextLevel(game, level)} XP. Knows ${moves}`
}
