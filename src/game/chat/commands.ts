import { text } from '../../commands/arguments'
import { command, type Context } from '../../commands/command'
import { colored, type Text } from '../../minecraft/text'
import { broadcast, CONSOLE_NAME, vetted } from './talk'

export const TALK_COMMANDS = [
  command('me', {
    who: 'everyone',
    help: 'Tells everyone what you do',
    args: { action: text },
    run: (context, { action }) => proclaim(context, action, (name, words) => `* ${name} ${words}`),
  }),
  command('say', {
    who: 'moderator',
    help: 'Makes an announcement',
    args: { message: text },
    run: (context, { message }) =>
      proclaim(context, message, (name, words) => colored('light_purple', `[${name}] ${words}`)),
  }),
]

function proclaim(context: Context, message: string, format: (name: string, words: string) => Text): void {
  const { game, sender } = context
  const words = vetted(context, 'public', message)
  if (words !== undefined) broadcast(game, sender, format(sender?.name ?? CONSOLE_NAME, words))
}
