import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { commandLink } from '../../engine/wording'
import { COMMANDING } from '../command-bar/prompt'
import { companionOf } from '../creatures/companions'
import { hasOrbOut } from '../creatures/orbs'
import { boxOf, teamOf, TRAINER } from '../creatures/trainer'
import { WINS } from '../guardians/waits'
import { knownItemsOf } from '../inventory/known-items'
import { HUNGER } from '../survival/hunger'
import type { Goal } from './goal'
import { JOURNEY } from './journey'
import { hasOutgrown } from './readiness'

/** The food bar at which a player first has a reason to eat. */
const PECKISH = 17

/** The first goals, which teach the game. Whoever has beaten a guardian, or outgrown the start, is not held to them. */
export function lessons(game: Game): Goal[] {
  const { starters, items } = game.content
  const start = game.content.zones.find(({ id }) => id === game.content.start_zone)!
  const isNovice = (player: Player) => WINS.of(player).length === 0 && !hasOutgrown(game, player, start.levels[1])
  const hasCarried = (kind: RegExp) => (player: Player) => [...knownItemsOf(player)].some((item) => kind.test(item))
  const carriesOrb = ({ inventory }: Player) => inventory.slots.some((stack) => stack && items.get(stack.item).orb)
  const hasWon = (player: Player) => {
    const team = teamOf(player)
    return team.some(({ xp }) => xp > 0) || (team.length === 1 && team[0]!.level > starters.level)
  }
  const hasMadeTool = hasCarried(/^wooden_(sword|axe|pickaxe|shovel|hoe)$|_pickaxe$/)
  return [
    {
      id: 'starter',
      title: 'Choose a creature',
      hint: () => [commandLink('/cs team'), ' opens the menu.'],
      isMet: (player) => TRAINER.of(player).hasStarter,
    },
    {
      id: 'orders',
      title: 'Give an order',
      hint: () =>
        'Press F, the swap-hands key. Then 1 to 4 use a move on the foe that you look at, 5 calls your creature back, and 6 swaps it.',
      isMet: (player) => COMMANDING.of(player).hasGivenOrder,
      // It is asked in their first fight, and does not hold up one who would rather watch.
      isDue: (player) => isNovice(player) && !hasWon(player) && companionOf(player)?.target !== undefined,
    },
    {
      id: 'battle',
      title: 'Win a battle',
      hint: () => 'Wild creatures roam outside the camp. Those with a green name are a fair match.',
      isMet: hasWon,
      isDue: isNovice,
    },
    {
      id: 'catch',
      title: 'Catch a creature',
      hint: () => 'Wound one, then right-click with an orb. While you hold an orb, your creature spares it.',
      // A catch joins the team as the orb closes, and the shaking must not be given away.
      isMet: (player) => teamOf(player).length + boxOf(player).length > 1 && !hasOrbOut(player),
      isDue: (player) => isNovice(player) && (carriesOrb(player) || hasOrbOut(player)),
    },
    {
      id: 'wood',
      title: 'Gather wood',
      hint: () => 'Hold left-click on a tree trunk outside the camp. Three logs make a table and a tool.',
      isMet: hasCarried(/_(log|planks)$/),
      isDue: isNovice,
    },
    {
      id: 'table',
      title: 'Make a crafting table',
      hint: () => 'In your inventory, turn logs into planks, then set four planks in a square.',
      isMet: hasCarried(/^crafting_table$/),
      // The camp has one.
      isDue: (player) => isNovice(player) && !hasMadeTool(player),
    },
    {
      id: 'tool',
      title: 'Make a sword or tool',
      hint: () =>
        'Place the table, right-click it and open the green book. A sword wins battles far sooner than a fist.',
      isMet: hasMadeTool,
      isDue: isNovice,
    },
    {
      id: 'meal',
      title: 'Eat something',
      hint: () =>
        'Hunger stops your healing. Wild creatures leave food: hold right-click with it. A furnace makes meat go further.',
      isMet: (player) => JOURNEY.of(player).hasEaten,
      isDue: (player) => isNovice(player) && HUNGER.of(player).food <= PECKISH,
    },
  ]
}
