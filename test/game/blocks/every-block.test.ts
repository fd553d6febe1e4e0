import { Random } from '../../../src/core/random'
import { propsIn } from '../../../src/engine/entities/prop'
import { applyInput } from '../../../src/engine/inputs'
import { groundItemsIn } from '../../../src/engine/items/ground-item'
import { closeWindow } from '../../../src/engine/items/open-windows'
import { updateNeighbours } from '../../../src/engine/world/block-updates'
import { setBlock } from '../../../src/engine/world/set-block'
import { isWorkedInMinecraft } from '../../../src/game/blocks/inert'
import { rollBlockDrops } from '../../../src/minecraft/block-drops'
import { blockState } from '../../../src/minecraft/block-states'
import { opposite, towards } from '../../../src/minecraft/directions'
import { registry } from '../../../src/minecraft/registry'
import { cells } from '../farming/support'
import { buildingSite } from '../../support/building'
import { shipped } from '../../support/testbed'

// These go through all of Minecraft's blocks and items, and so through whatever the island makes or a player can craft.

const AT = { x: 42, y: 65, z: 8 }
const point = ([x, y, z]) => ({ x, y, z })
const AROUND = cells([41, 64, 7], [43, 67, 9]).map(point)
const VANILLA = [...shipped.items.ids()].filter((id) => shipped.items.get(id).isVanilla)

/** What a block is tried against, in turn: the block that is clicked, its face, and any water. */
const HOLDS = {
  stone: ['stone', 'up'],
  dirt: ['dirt', 'up'],
  sand: ['sand', 'up'],
  farmland: ['farmland', 'up'],
  podzol: ['podzol', 'up'],
  'soul sand': ['soul_sand', 'up'],
  wall: ['stone', 'west'],
  ceiling: ['stone', 'down'],
  'jungle log': ['jungle_log', 'west'],
  'sea bed': ['stone', 'up', AT],
  shore: ['dirt', 'up', { x: 43, y: 64, z: 8 }],
}

async function bench() {
  const site = await buildingSite()
  const { testbed, player } = site
  const { game } = testbed
  const { island } = game
  // Light has its own test, and would take most of the time here.
  island.setBlock = (at, state) => {
    island.columnAt(at).setBlock(at.x, at.y, at.z, state)
    island.columns.noteBlock(at, state)
  }
  player.effects.set('haste', { amplifier: 99_999, until: Infinity })
  const [hints, sounds] = [[], []]
  game.events.during('actionBar', ({ text }) => void hints.push(text.join('')))
  game.events.during('sound', ({ name }) => void sounds.push(name))
  const react = () => [1, 2, 3].forEach(() => updateNeighbours(game))
  const click = (at, face) =>
    applyInput(game, player, { type: 'useBlock', hand: 'main', hit: { at, face, cursor: { x: 0.5, y: 0.4, z: 0.5 } } })
  const clear = () => {
    closeWindow(game, player)
    for (const at of AROUND) setBlock(game, island, at, 0, { action: 'grow' }, { updatesNeighbours: false })
    for (const item of [...groundItemsIn(island)]) item.remove()
    for (const prop of [...propsIn(island)]) prop.remove()
    player.inventory.slots.fill(undefined)
    hints.length = sounds.length = 0
  }
  const name = () => site.nameAt([AT.x, AT.y, AT.z])
  /** Returns whether it was built. */
  const build = (item, hold) => {
    const [block, face, water] = HOLDS[hold]
    clear()
    const against = towards(AT, opposite(face))
    island.writeBlock(against, blockState(block))
    if (water) island.writeBlock(water, blockState('water'))
    site.hold(item)
    click(against, face)
    closeWindow(game, player)
    react()
    return !/^(air|water)$/.test(name())
  }
  return { ...site, game, island, hints, sounds, react, click, clear, build, name }
}

/** Names that differ only in wood, colour or the like are one family. */
const familyOf = (name) =>
  name
    .replace(/^((light_)?(blue|gray)|white|orange|magenta|yellow|lime|pink|cyan|purple|brown|green|red|black)_/, '*_')
    .replace(/^(oak|spruce|birch|jungle|acacia|dark_oak|mangrove|cherry|bamboo|crimson|warped)_/, '*_')
    .replace(/(tube|brain|bubble|fire|horn)_coral/, '*_coral')
    .replace(/^(waxed_)?(exposed_|weathered_|oxidized_)?(?=copper_)/, '')

/** Lists the families under each outcome. */
function tally() {
  const lists = {}
  const note = (outcome, name) => void (lists[outcome] ??= new Set()).add(familyOf(name))
  const result = () =>
    Object.fromEntries(Object.entries(lists).map(([key, names]) => [key, [...names].sort().join(' ')]))
  return { note, result }
}

/** For comparing with a tally. */
const listed = (lists) =>
  Object.fromEntries(Object.entries(lists).map(([key, text]) => [key, text.trim().split(/\s+/).sort().join(' ')]))

test('every block is built only where Minecraft lets it be, and goes when it is dug or left without support', async () => {
  const { game, island, player, build, hold, name, loot, react, hints } = await bench()
  const { note, result } = tally()
  const isBuilt = (id) => registry.blocksByName[id] || /_(seeds|berries|beans)$|^(carrot|potato)$/.test(id)
  for (const item of VANILLA.filter(isBuilt)) {
    const first = Object.keys(HOLDS).find((each) => build(item, each) || hints.length > 0)
    if (!first || name() === 'air') {
      note(first ? 'says that it is not built' : 'is not set on a block', item)
      expect([item, loot()]).toEqual([item, { [item]: 1 }])
      continue
    }
    expect([item, loot()]).toEqual([item, {}])
    if (first !== 'stone') note(`needs ${first}`, item)

    const built = name()
    setBlock(game, island, towards(AT, opposite(HOLDS[first][1])), 0, { action: 'grow' })
    react()
    if (name() !== built && first === 'stone') note('breaks with its floor', item)
    if (name() === built && first !== 'stone') note('outlasts its hold', item)

    build(item, first)
    const tools = Object.keys(registry.blocksByName[built].harvestTools ?? {}).map((id) => registry.items[id].name)
    hold(tools.at(-1))
    applyInput(game, player, { type: 'startDigging', at: AT })
    hold(undefined)
    if (name() === built) note('cannot be dug', item)
    else if (name() !== 'air') note(`leaves ${name()}`, item)
    expect([item, island.blockHolding(towards(AT, 'up')) === 0 || first === 'ceiling']).toEqual([item, true])
    expect([item, (loot()[item] ?? 0) <= 1]).toEqual([item, true])
  }
  expect(result()).toEqual(
    listed({
      'needs dirt': `*_fungus *_orchid *_petals *_propagule *_roots *_sapling *_tulip allium azalea azure_bluet bamboo
        big_dripleaf cornflower dandelion dead_bush fern flowering_azalea large_fern lilac lily_of_the_valley
        nether_sprouts oxeye_daisy peony pitcher_plant poppy rose_bush short_grass small_dripleaf sunflower
        sweet_berries tall_grass torchflower wither_rose`,
      'needs sand': 'cactus',
      'needs farmland': 'beetroot_seeds carrot melon_seeds potato pumpkin_seeds torchflower_seeds wheat_seeds',
      'needs podzol': '*_mushroom',
      'needs soul sand': 'nether_wart',
      'needs wall': '*_hanging_sign ladder tripwire_hook vine',
      'needs ceiling': 'glow_berries hanging_roots spore_blossom weeping_vines',
      'needs jungle log': 'cocoa_beans',
      'needs sea bed': 'kelp seagrass',
      'needs shore': 'sugar_cane',
      'is not set on a block': 'lily_pad wheat',
      'says that it is not built': '*_shulker_box shulker_box',
      'breaks with its floor': `*_banner *_button *_candle *_carpet *_coral *_coral_fan *_door *_pressure_plate *_sign
        activator_rail amethyst_cluster cake candle comparator copper_door dead_*_coral dead_*_coral_fan detector_rail
        glow_lichen heavy_weighted_pressure_plate iron_door lantern large_amethyst_bud lever
        light_weighted_pressure_plate medium_amethyst_bud moss_carpet pointed_dripstone polished_blackstone_button
        polished_blackstone_pressure_plate powered_rail rail redstone_torch repeater scaffolding sculk_vein sea_pickle
        small_amethyst_bud snow soul_lantern soul_torch stone_button stone_pressure_plate torch twisting_vines`,
      'outlasts its hold': '*_hanging_sign',
      'cannot be dug': `barrier bedrock chain_command_block command_block end_portal_frame jigsaw light
        repeating_command_block structure_block`,
      'leaves water': 'ice kelp seagrass',
    }),
  )
})

test("what every block drops is what minecraft-data's loot tables allow, and it can drop all that they list", () => {
  const random = new Random(1)
  const differences = {}
  for (const { block: name, drops } of registry.blockLootArray) {
    const block = registry.blocksByName[name]
    if (!block) continue
    const tools = [registry.items[Object.keys(block.harvestTools ?? {})[0]]?.name, 'shears']
    const allowed = new Set(drops.filter(({ silkTouch }) => !silkTouch).map(({ item }) => item))
    const seen = new Set()
    const [{ minStateId, maxStateId }, isSimple] = [block, drops.length === 1 && drops[0].dropChance === 1]
    for (let roll = 0; roll < (isSimple ? 12 : 2000); roll++) {
      const state = [minStateId, maxStateId, random.int(minStateId, maxStateId)][roll % 3]
      for (const { item } of rollBlockDrops(state, tools[Number(roll % 4 === 3)], random)) seen.add(item)
    }
    const more = [...seen].filter((item) => !allowed.has(item)).map((item) => `+${item}`)
    const fewer = [...allowed].filter((item) => !seen.has(item)).map((item) => `-${item}`)
    if (more.length + fewer.length > 0) differences[name] = [...more, ...fewer].join(' ')
  }
  expect(differences).toEqual({
    // These need Silk Touch, which the tables leave unsaid.
    snow: '-snow -snow_block',
    // The tables have its old name.
    tall_grass: '+short_grass -grass',
    // Its pod cannot be planted.
    pitcher_crop: '-pitcher_plant',
  })
})

test('a click on any block works it, says that it does nothing, or is nothing in Minecraft either', async () => {
  const { island, player, clear, click, hints, sounds } = await bench()
  const { note, result } = tally()
  for (const { name, defaultState } of registry.blocksArray) {
    clear()
    island.writeBlock(AT, defaultState)
    click(AT, 'west')
    const hasWorked = player.window || island.blockHolding(AT) !== defaultState || hints.length + sounds.length > 0
    if (hints.some((hint) => hint.includes('decoration'))) note('says so', name)
    else if (hasWorked) note('works', name.replace(/^potted_.*/, 'potted_*'))
    else if (isWorkedInMinecraft(defaultState)) note('is silent', name)
  }
  expect(result()).toEqual(
    listed({
      works: `*_bed *_button *_door *_fence_gate *_trapdoor barrel blast_furnace chest copper_door copper_trapdoor
        crafting_table ender_chest furnace lever lodestone note_block polished_blackstone_button potted_* smoker
        stone_button stonecutter trapped_chest`,
      'says so': `*_shulker_box activator_rail anvil beacon bee_nest beehive bell brewing_stand calibrated_sculk_sensor
        cartography_table chain_command_block chipped_anvil chiseled_bookshelf command_block comparator conduit
        copper_bulb crafter damaged_anvil daylight_detector decorated_pot detector_rail dispenser dragon_egg dropper
        enchanting_table grindstone hopper jukebox lectern loom moving_piston observer piston powered_rail rail
        redstone_block redstone_lamp redstone_torch repeater repeating_command_block respawn_anchor sculk_sensor
        shulker_box smithing_table sponge sticky_piston target tnt tripwire_hook vault wet_sponge`,
      // A sign opens its editor, and a pot wants a plant.
      'is silent': '*_hanging_sign *_sign *_wall_hanging_sign *_wall_sign flower_pot',
    }),
  )
})

test('an item that does something in Minecraft and nothing here says so, once', async () => {
  const { game, player, clear, hold, hints } = await bench()
  const { note, result } = tally()
  const says = (item) => {
    clear()
    hold(item)
    applyInput(game, player, { type: 'useItem', hand: 'main' })
    return hints.some((hint) => hint.includes('does nothing'))
  }
  for (const item of VANILLA.filter((id) => !registry.blocksByName[id])) {
    if (says(item)) note('says so', item.replace(/.*(spawn_egg|music_disc|horse_armor|minecart|potion).*/, '$1'))
    expect([item, says(item)]).toEqual([item, false])
  }
  expect(result()).toEqual(
    listed({
      'says so': `*_chest_boat *_chest_raft *_fungus_on_a_stick armor_stand axolotl_bucket brush bundle
        carrot_on_a_stick cod_bucket elytra end_crystal ender_eye ender_pearl experience_bottle filled_map
        firework_rocket glass_bottle goat_horn horse_armor lead map milk_bucket minecart music_disc name_tag painting
        pitcher_pod potion powder_snow_bucket pufferfish_bucket redstone saddle salmon_bucket spawn_egg string
        tadpole_bucket tropical_fish_bucket wind_charge wolf_armor writable_book written_book`,
    }),
  )
})
