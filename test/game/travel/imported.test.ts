import { join } from 'node:path'
import { boundsOverlap } from '../../../src/core/bounds'
import { standingIn } from '../../../src/core/geometry'
import { SECOND } from '../../../src/core/time'
import { eachBlockIn } from '../../../src/core/volume'
import { isInCamp } from '../../../src/game/camp/spawn-protection'
import { landOf, sitesIn } from '../../../src/game/sites/sites'
import { CAMP } from '../../../src/game/travel/camp'
import { blockName } from '../../../src/minecraft/block-states'
import { WorldStore } from '../../../src/plugin/store/world-store'
import { openTerrain, terrainSourceOf } from '../../../src/plugin/terrain-source'
import { readChunk } from '../../../src/world/anvil/chunk-reader'
import { Tally } from '../../../src/world/anvil/tally'
import { ColumnBuilder } from '../../../src/world/chunks/column-builder'
import { LAND_FILE, LandWriter, toLandChunk } from '../../../src/world/imported/land-file'
import { fitStructure } from '../../../src/zones/building/fitting'
import { BlockSurvey } from '../../../src/zones/tagging/sites/block-survey'
import { buildSites } from '../../support/sites'
import { FLOOR } from '../../support/strips'
import { shipped, Testbed } from '../../support/testbed'
import { chunkNbt, GROUND, square } from '../../support/vanilla-world'
import { peopleNear } from '../people/support'

const START = { x: 0, y: FLOOR, z: 0 }
const GRASS = GROUND - 1

/** A meadow with a plank floor all over the chunk that lies south-east of the start. */
function importedLand(folder) {
  const chunkOf = (top) => {
    const block = (_, y) => (y > GRASS ? 'air' : y === GRASS ? top : 'stone')
    return toLandChunk({ x: 0, z: 0 }, readChunk(chunkNbt({ block, sections: [3] }), new Tally()))
  }
  const [meadow, floor] = [chunkOf('grass_block[snowy=false]'), chunkOf('oak_planks')]
  const writer = new LandWriter(join(folder, LAND_FILE))
  writer.add(square(-4, 3).map(({ x, z }) => ({ ...(x === 0 && z === 0 ? floor : meadow), x, z })))
  writer.finish()
  WorldStore.claim(folder, 1, { start: START }).close()
}

test('an imported world gets a sheltered camp, a waystone and a trader, beside what was built there', async () => {
  const testbed = new Testbed(shipped, importedLand)
  const { game, workers } = testbed
  const terrain = openTerrain(terrainSourceOf(testbed.store))
  const { build } = workers
  const columns = new ColumnBuilder(terrain)
  workers.build = async (order) => ({ ...(await build(order)), data: columns.build(order.x, order.z) })
  workers.fit = async (order) => fitStructure(new BlockSurvey(terrain), order)
  const { kinds } = sitesIn(game)
  for (const id of kinds.keys()) if (!['camp', 'waystone', 'trader'].includes(id)) kinds.delete(id)
  Object.assign(game.gamerules, { doMobSpawning: false, doPeopleSpawning: true })
  const { player } = await testbed.join()
  await buildSites(testbed)
  testbed.tick(SECOND)

  const sites = [...sitesIn(game).built]
  expect(sites.map(({ kind }) => kind)).toEqual(['camp', 'waystone', 'trader'])
  expect(peopleNear(player, 64).map(({ name }) => name)).toContain('Trader Quill')
  for (const { at, built } of sites) {
    expect(boundsOverlap(built.box, { minX: 0, minZ: 0, maxX: 16, maxZ: 16 })).toBe(false)
    player.teleport(standingIn(at))
    expect(isInCamp(game, player)).toBe(true)
  }
  const blocks = new Set()
  eachBlockIn(sites[0].built.box, (x, y, z) => blocks.add(blockName(game.island.blockAt(x, y, z))))
  expect(blocks).toContain('lodestone')
  expect(CAMP.plots({ ...landOf(game), isImported: false })).toEqual([])
})
