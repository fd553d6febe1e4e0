import { integer, knownPlayer, optional, text } from '../../commands/arguments'
import { command, senderOf } from '../../commands/command'
import { UserError } from '../../core/user-error'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { link } from '../../engine/items/menus'
import { closeWindow } from '../../engine/items/open-windows'
import type { MenuButton } from '../../engine/items/window'
import { vetted } from '../chat/talk'
import { creatureName } from '../creatures/roster'
import { MAX_CREATURES, TEAM_SIZE } from '../creatures/team'
import { boxOf, type Creature, creaturesOf, teamOf, updateCreatures } from '../creatures/trainer'
import { checkedNickname, MAX_NICKNAME } from './nickname-rules'

export const NICKNAME_COMMANDS = [
  command('cobblesurvival nickname', {
    who: 'everyone',
    help: `Names the creature at this place in your team, or from ${TEAM_SIZE + 1} on in your box, in up to ${MAX_NICKNAME} characters, or clears its name`,
    args: { place: integer(1, TEAM_SIZE + MAX_CREATURES), name: optional(text) },
    run(context, { place, name }) {
      const { game, reply } = context
      const player = senderOf(context)
      const creature = place > TEAM_SIZE ? boxOf(player)[place - TEAM_SIZE - 1] : teamOf(player)[place - 1]
      if (!creature) throw new UserError(`Your ${place > TEAM_SIZE ? 'box' : 'team'} has no creature at place ${place}`)
      // Others read it, so it goes the way of chat, where a plugin may refuse it or change it.
      const passed = name && vetted(context, 'nickname', checkedNickname(game, player, name))
      if (name && !passed) return
      const before = creatureName(game, creature)
      const nickname = passed ? checkedNickname(game, player, passed) : undefined
      updateCreatures(player, () => (creature.nickname = nickname))
      reply(`${before} is now called ${creatureName(game, creature)}.`)
    },
  }),

  command('cobblesurvival unname', {
    who: 'moderator',
    help: "Clears the nicknames of all a player's creatures",
    args: { player: knownPlayer },
    run: ({ game, reply }, { player }) =>
      game.saves.withPlayer(player.uuid, () => {
        const owner = game.saves.player(player.uuid)
        const named = creaturesOf(owner).filter(({ nickname }) => nickname !== undefined)
        if (named.length === 0) throw new UserError(`Nothing changed: no creature of ${player.name} has a nickname`)
        updateCreatures(owner, () => named.forEach((creature) => delete creature.nickname))
        reply(`Cleared the nicknames of ${player.name}'s creatures (${named.length})`)
      }),
  }),
]

/** A menu takes no typing, so it leaves a line of chat that begins the command. */
export function nicknameButton(game: Game, player: Player, creature: Creature): MenuButton {
  const place = teamOf(player).indexOf(creature) + 1 || TEAM_SIZE + boxOf(player).indexOf(creature) + 1
  const draft = `/cs nickname ${place} `
  const press = () => {
    closeWindow(game, player)
    game.tell(player, 'Open the chat, and click or type ', { text: `${draft}NAME`, color: 'aqua', draft })
  }
  return link('name_tag', 'Nickname', press, `Type ${draft}NAME`, `Up to ${MAX_NICKNAME} characters`)
}
