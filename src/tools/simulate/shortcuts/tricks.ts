import type { Item } from '../../../content/item-catalog'
import { HOTBAR } from '../../../engine/items/inventory'
import { useItem } from '../../../engine/items/item-behaviours'
import { MAKE_LEAD } from '../../../game/creatures/roster'
import { leadOf, profileOfMember } from '../../../game/creatures/team'
import { teamOf } from '../../../game/creatures/trainer'
import { sharesOf } from '../../../game/creatures/victory'
import { Guardian } from '../../../game/guardians/guardian'
import type { Trick } from '../fight'
import { CUNNING, HUNTING } from '../habits'
import type { Sandbox } from '../sandbox'

const SPARE_SLOT = HOTBAR + 1

/** They never run out of the best medicines, and use them whenever the game lets them. */
export const endlessMedicine: Trick = (sandbox) => {
  const { game, player } = sandbox
  if (!game.every(CUNNING.pause)) return
  const lead = leadOf(game, player)
  if (lead && lead.health < profileOfMember(game, lead)!.maxHealth * HUNTING.fitFrom) useBest(sandbox, 'mends')
  else if (teamOf(player).some(({ fainted }) => fainted)) useBest(sandbox, 'revives')
}

/** As soon as one creature has had a part in a hunt, they send out the next. */
export const cycleLead: Trick = ({ game, player }, foe) => {
  const veterans = sharesOf(foe, player).map(([creature]) => creature)
  if (foe instanceof Guardian || !veterans.includes(leadOf(game, player)!)) return
  const next = teamOf(player).find(
    (creature) => !veterans.includes(creature) && !MAKE_LEAD.objection(game, player, creature),
  )
  if (next) MAKE_LEAD.apply(game, player, next)
}

function useBest({ game, player }: Sandbox, use: 'mends' | 'revives'): void {
  const item = bestFor(use, game.content.items.all())
  if (!item) return
  player.inventory.slots[SPARE_SLOT] = { item: item.id, count: 1 }
  useItem(game, player, SPARE_SLOT)
}

export function bestFor(use: 'mends' | 'revives' | 'orb', items: readonly Item[]): Item | undefined {
  return items.filter((item) => item[use]).sort((a, b) => b[use]! - a[use]!)[0]
}
