import { optional } from '../../commands/arguments'
import { type Command, command, senderOf } from '../../commands/command'
import { player } from '../../commands/selectors'
import { capitalized } from '../../minecraft/text'
import { invitationsIn } from './invitations'

/** `/cs KIND accept` and `/cs KIND decline`. With no name, they answer the latest invitation. */
export function answerCommands(kind: string): Command[] {
  return (['accept', 'decline'] as const).map((answer) =>
    command(`cobblesurvival ${kind} ${answer}`, {
      who: 'everyone',
      help: `${capitalized(answer)}s an invitation to a ${kind}`,
      args: { player: optional(player) },
      run: (context, { player }) => invitationsIn(context.game)[answer](kind, senderOf(context), player),
    }),
  )
}
