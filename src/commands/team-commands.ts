import { openStarterMenu } from '../game/creatures/starter-menu'
import { profileOfMember, xpToNextLevel } from '../game/creatures/team'
import type { Game } from '../game/game'
import type { Creature } from '../game/saved'
import { command, senderOf } from './command'

export const TEAM_COMMANDS = [
  command('cobblesurvival team', {
    who: 'everyone',
    help: 'Lists your team, or lets you choose your first creature',
    run(context) {
      const { game, reply } = context
      const player = senderOf(context)
      if (!player.hasStarter) openStarterMenu(game, player)
      for (const creature of player.team) reply(describeCreature(game, creature))
    },
  }),

  command('cobblesurvival box', {
    who: 'everyone',
    help: 'Lists the creatures that your team has no room for',
    run(context) {
      const { box } = senderOf(context)
      if (box.length === 0) context.reply('Your box is empty.')
      for (const creature of box) context.reply(describeCreature(context.game, creature))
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
