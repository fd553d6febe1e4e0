import type { Game } from '../../engine/game'
import { partiesIn } from '../runs/parties'
import { addPlayerOption, openPlayerMenu } from './player-menu'
import { clickedPlayer, meansPlayer } from './right-click'

/** The menu that a right click on another player opens. The features above add to it. */
export function install(game: Game): void {
  game.events.before('interact', ({ player, entityId, cancel }) => {
    const other = clickedPlayer(player, entityId)
    if (!other || !meansPlayer(game, player)) return
    cancel()
    openPlayerMenu(game, player, other)
  })
  addPlayerOption(game, {
    kind: 'party',
    permission: 'cs.party.invite',
    icon: 'cake',
    name: 'Invite to your party',
    describe: () => ['Play raids and stages together.'],
    objection: (from, to) => partiesIn(game).whyNotInvite(from, to),
    invite: (from, to) => partiesIn(game).invite(from, to),
  })
}
