import { choice, optional } from '../../commands/arguments'
import { command, senderOf } from '../../commands/command'
import { addCommands } from '../../commands/dispatcher'
import type { Game } from '../../engine/game'
import { commandLink } from '../../engine/wording'
import { HIDING, isHiding, setHiding } from './hiding'

/** Lets a player keep off the web map. */
export function install(game: Game): void {
  game.events.during('uuidChanged', ({ from, to }) => {
    if (!isHiding(game, from)) return
    setHiding(game, from, false)
    setHiding(game, to, true)
  })
  game.saves.readAtLogin(HIDING)
  game.events.during('playerEntering', ({ player }) => {
    const [choice, isHidden] = [HIDING.of(player), isHiding(game, player.uuid)]
    if (choice === undefined && isHidden) HIDING.set(player, true)
    if (choice === !isHidden) setHiding(game, player.uuid, choice)
  })
  addCommands(game, [
    command('cobblesurvival map', {
      who: 'everyone',
      help: 'Hides you and your claims from the web map, or shows them again',
      args: { choice: optional(choice('choice', () => Object.entries({ hide: true, show: false }))) },
      run(context, { choice: isHidden }): void {
        const player = senderOf(context)
        const { uuid } = player
        if (isHidden !== undefined) {
          HIDING.set(player, isHidden)
          setHiding(game, uuid, isHidden)
        }
        context.reply(
          isHiding(game, uuid)
            ? ['You and your claims are hidden from the web map. To be shown: ', commandLink('/cs map show')]
            : ['If this server has a web map, it shows you and your claims. To hide: ', commandLink('/cs map hide')],
        )
      },
    }),
  ])
}
