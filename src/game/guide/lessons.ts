import { hasOrbOut } from '../creatures/orbs'
import type { Game } from '../../engine/game'
import type { Player } from '../../engine/entities/player'
import { commandLink } from '../../engine/wording'
import type { Goal } from './goal'

/** The food bar at which a player first has a reason to eat. */
const PECKISH = 17

/** The first goals, which teach the game. Whoever has beaten a guardian is no longer held to them. */
export function lessons(game: Game): Goal[] {
  const { starters, items } = game.content
  const isNovice = ({ uuid }: Player) => !game.guardians.beatenBy.has(uuid)
  const hasCarried = (kind: RegExp) => (player: Player) => [...player.itemsKnown].some((item) => kind.test(item))
  const carriesOrb = ({ inventory }: Player) => inventory.slots.some((stack) => stack && items.get(stack.item).orb)
  const hasMadeTool = hasCarried(/^wooden_(sword|axe|pickaxe|shovel|hoe)$|_pickaxe$/)
  return [
    {
      id: 'starter',
      title: 'Choose a creature',
      hint: () => [commandLink('/cs team'), ' opens the menu.'],
      isMet: ({ hasStarter }) => hasStarter,
    },
    {
      id: 'battle',
      title: 'Win a battle',
      hint: () => 'Wild creatures roam outside the camp. Those with a green name are a fair match.',
      isMet: ({ team }) => team.some(({ xp }) => xp > 0) || (team.length === 1 && team[0]!.level > starters.level),
      isDue: isNovice,
    },
    {
      id: 'catch',
      title: 'Catch a creature',
      hint: () => 'Wound one, then right-click with an orb. While you hold an orb, your creature spares it.',
      // A catch joins the team as the orb closes, and the shaking must not be given away.
      isMet: (player) => player.team.length + player.box.length > 1 && !hasOrbOut(player),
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
      isMet: ({ journey }) => journey.hasEaten,
      isDue: (player) => isNovice(player) && player.hunger.food <= PECKISH,
    },
  ]
}
