import { choice, optional } from '../../commands/arguments'
import { command, senderOf } from '../../commands/command'
import { addCommands } from '../../commands/dispatcher'
import type { Game } from '../../engine/game'
import { commandLink } from '../../engine/wording'
import { isHiding, setHiding } from './hiding'

/** Lets a player keep off the web map. */
export function install(game: Game): void {
  game.events.during('uuidChanged', ({ from, to }) => {
    if (!isHiding(game, from)) return
    setHiding(game, from, false)
    setHiding(game, to, true)
  })
  addCommands(game, [
    command('cobblesurvival map', {
      who: 'everyone',
      help: 'Hides you and your claims from the web map, or shows them again',
      args: { choice: optional(choice('choice', () => Object.entries({ hide: true, show: false }))) },
      run(context, { choice: isHidden }): void {
        const { uuid } = senderOf(context)
        if (isHidden !== undefined) setHiding(game, uuid, isHidden)
        context.reply(
          isHiding(game, uuid)
            ? ['You and your claims are hidden from the web map. To be shown: ', commandLink('/cs map show')]
            : ['If this server has a web map, it shows you and your claims. To hide: ', commandLink('/cs map hide')],
        )
      },
    }),
  ])
}
