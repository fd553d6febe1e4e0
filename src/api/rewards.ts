import { z } from 'zod'
import type { Player } from '../engine/entities/player'
import type { Game } from '../engine/game'
import { give } from '../engine/items/mail'
import { listStacks } from '../engine/wording'
import { gainXp, leadOf } from '../game/creatures/team'
import { type Creature, teamOf } from '../game/creatures/trainer'
import { colored } from '../minecraft/text'
import { checked, checkedText, itemIn } from './checks'
import { checkedUuid } from './entity-views'
import { itemAmount } from './items'
import type { PluginHost } from './plugin-scope'
import type { PluginRewards } from './types/api'

export function createRewards(host: PluginHost): PluginRewards {
  const { game } = host
  const reward = z.strictObject({
    items: z
      .array(z.strictObject({ item: itemIn(game), count: itemAmount }))
      .max(100)
      .default([]),
    xp: z.int().min(0).max(1e9).default(0),
    message: z.unknown().optional(),
  })
  return {
    give(winner, given) {
      const what = 'rewards.give'
      const uuid = checkedUuid(what, host, winner)
      const { items, xp, message } = checked(what, reward, given)
      const usual = items.length > 0 && colored('gold', `You got ${listStacks(game, items)}.`)
      const news = message === undefined ? usual : checkedText(`${what}: message`, message)
      const player = game.players.get(uuid)
      const earner = player && earnerOf(game, player)
      if (xp > 0 && !earner) return false
      // Nothing is sent to a client until the commit that `give` asks for.
      if (player && news) game.tell(player, news)
      give(game, uuid, items)
      if (earner && xp > 0) gainXp(game, player, earner, xp)
      return true
    },
  }
}

/** A team that has all fainted still earns. */
function earnerOf(game: Game, player: Player): Creature | undefined {
  return leadOf(game, player) ?? teamOf(player).find(({ line }) => game.content.lines.has(line))
}
