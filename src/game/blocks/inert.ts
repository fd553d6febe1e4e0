import type { Item } from '../../content/item-catalog'
import { attachment } from '../../core/attachment'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { behaviourOf, blockUsesOf } from '../../engine/items/item-behaviours'
import { behavioursOf } from '../../engine/world/block-behaviours'
import { blockPlacedBy } from '../../minecraft/block-items'
import { blockName, type BlockState } from '../../minecraft/block-states'
import { towards } from '../../minecraft/directions'
import { registry } from '../../minecraft/registry'

// What Minecraft does on a right click. Whichever of these has no behaviour in the game says so, so none is listed as missing.

/** A client takes any click on these for a use, and so does not expect to build. */
const WORKED_BLOCKS =
  /(chest|furnace|anvil|_table|_door|_trapdoor|_fence_gate|_button|_bed|_sign|shulker_box|command_block)$(?<!fletching_table|iron_door|iron_trapdoor)|^(barrel|smoker|beacon|bell|brewing_stand|comparator|repeater|crafter|daylight_detector|decorated_pot|dispenser|dropper|hopper|grindstone|lectern|loom|stonecutter|lever|note_block|flower_pot|dragon_egg)$/

/** These are worked with the right item in hand, or by redstone. They can be built against. */
const MACHINES =
  /(piston|rail|copper_bulb|sculk_sensor|cauldron|campfire)$|^(tnt|jukebox|beehive|bee_nest|chiseled_bookshelf|composter|respawn_anchor|lodestone|conduit|observer|target|redstone_(lamp|block|torch|wall_torch)|tripwire_hook|vault|(wet_)?sponge)$/

const USED_ITEMS =
  /(bucket|bow|_boat|_raft|minecart|potion|_bottle|_charge|_on_a_stick|item_frame|spawn_egg|horse_armor|_hoe|_shovel|_axe)$|^music_disc|^(trident|shield|snowball|egg|ender_pearl|ender_eye|fishing_rod|flint_and_steel|shears|painting|armor_stand|end_crystal|map|filled_map|writ(able|ten)_book|goat_horn|lead|name_tag|saddle|firework_rocket|brush|bundle|elytra|wolf_armor|redstone|string|bone_meal|honeycomb|pitcher_pod)$/

/** What Minecraft makes of a block that is put on another. */
const BUILDS = [
  { top: /^fire$/, base: /^obsidian$/, words: 'There are no Nether portals on this server' },
  {
    top: /^(carved_pumpkin|jack_o_lantern)$/,
    base: /^(snow|iron)_block$/,
    words: 'There are no golems on this server',
  },
]

const toldOf = attachment((_: Player) => new Set<string>())

/** Tells a player, once in a visit, of each block or item that does something in Minecraft but nothing here. */
export function explainInertThings(game: Game): void {
  game.events.during('blockPlaced', ({ player, state }) => explainBlock(game, player, state))
  game.events.during('blockChanged', ({ world, at, after, cause: { action, by = '' } }) => {
    const player = action === 'place' || action === 'use' ? game.players.get(by) : undefined
    if (!player) return
    const below = blockName(world.blockHolding(towards(at, 'down')))
    const build = BUILDS.find(({ top, base }) => top.test(blockName(after)) && base.test(below))
    if (build) sayOnce(game, player, build.words)
  })
  game.events.during('itemIgnored', ({ player, item }) => explainItem(game, player, item))
}

export function explainBlock(game: Game, player: Player, state: BlockState): void {
  const { name, displayName } = registry.blocksByStateId[state]!
  if ((WORKED_BLOCKS.test(name) || MACHINES.test(name)) && !behavioursOf(game, state).some(({ use }) => use))
    sayOnce(game, player, `${displayName} is only a decoration on this server`)
}

export function explainItem(game: Game, player: Player, item: Item): void {
  const { id, name, looks_like: looks, isVanilla } = item
  const isHandled = behaviourOf(game, item) !== undefined || blockUsesOf(game, item).length > 0 || blockPlacedBy(id)
  const isBlock = Object.hasOwn(registry.blocksByName, looks) && looks !== 'wheat'
  if (isHandled || !(isBlock || USED_ITEMS.test(looks))) return
  sayOnce(game, player, `Clicking with ${name} does nothing${isVanilla ? ' on this server' : ''}`)
}

export const isWorkedInMinecraft = (state: BlockState): boolean => WORKED_BLOCKS.test(blockName(state))

function sayOnce(game: Game, player: Player, words: string): void {
  if (toldOf(player).has(words)) return
  toldOf(player).add(words)
  game.actionBar(player, words)
}
