import { integer, optional } from '../../commands/arguments'
import { command, type Context, senderOf } from '../../commands/command'
import { player } from '../../commands/selectors'
import { TOP_LEVEL } from '../../content/fields'
import { UserError } from '../../core/user-error'
import { accountOf } from '../../engine/accounts'
import type { Player } from '../../engine/entities/player'
import { commandLink } from '../../engine/wording'
import { colored } from '../../minecraft/text'
import { answerCommands } from '../invitations/commands'
import { followedDuels } from './audience'
import { challenge } from './challenge'
import { titleOfDuel } from './commentary'
import { duelOf, duelsIn, forfeitDuel } from './duel'
import { duelLadder, standingOf } from './ratings'

const who = 'everyone'
const LADDER_LENGTH = 10

export const DUEL_COMMANDS = [
  command('cobblesurvival duel', {
    who,
    help: 'Invites a player to a duel, with both teams at one level if you give it',
    args: { player, level: optional(integer(1, TOP_LEVEL)) },
    run: (context, { player, level }) => challenge(context.game, senderOf(context), player, level),
  }),
  ...answerCommands('duel'),
  command('cobblesurvival duel forfeit', {
    who,
    help: 'Gives up your duel',
    run(context) {
      const sender = senderOf(context)
      if (!duelOf(context.game, sender)) throw new UserError('You are in no duel')
      forfeitDuel(context.game, sender, 'gave_up')
    },
  }),
  command('cobblesurvival duel watch', {
    who,
    help: "Shows you the bars and the news of a player's duel, wherever you are. With no name, stops that and lists the duels",
    args: { player: optional(player) },
    run: (context, { player }) => (player ? watch(context, player) : listDuels(context)),
  }),
  command('cobblesurvival duel ladder', { who, help: 'Lists the best duellists, and your own place', run: showLadder }),
]

function watch(context: Context, duellist: Player): void {
  const duel = duelOf(context.game, duellist)
  if (!duel) throw new UserError(`${duellist.name} is in no duel`)
  followedDuels.set(senderOf(context), duel)
  context.reply(`You are watching ${titleOfDuel(duel)}. To stop: `, commandLink('/cs duel watch'))
}

function listDuels({ game, sender, reply }: Context): void {
  if (sender) followedDuels.delete(sender)
  if (duelsIn(game).size === 0) reply('No duel is being fought')
  for (const duel of duelsIn(game))
    reply(`${titleOfDuel(duel)}: `, commandLink(`/cs duel watch ${duel.sides[0].body.name}`))
}

function showLadder({ game, sender, reply }: Context): void {
  const ladder = duelLadder(game)
  if (ladder.length === 0) return reply('Nobody has duelled yet. Right-click a player to begin')
  for (const [index, uuid] of ladder.entries()) {
    const isSender = uuid === sender?.uuid
    if (index >= LADDER_LENGTH && !isSender) continue
    const { rating, wins, losses, draws } = standingOf(game, uuid)
    reply(
      colored(isSender ? 'yellow' : 'white', `${index + 1}. ${accountOf(game, uuid).name} ${rating}`),
      colored('gray', ` (${wins} won, ${losses} lost, ${draws} drawn)`),
    )
  }
}
