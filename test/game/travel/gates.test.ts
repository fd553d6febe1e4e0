import { rungsOf } from '../../../src/content/raids/ladder'
import { clamp, standingIn } from '../../../src/core/geometry'
import { SECOND } from '../../../src/core/time'
import { creditDescent, isOpenTo, LADDER } from '../../../src/game/raids/ladder'
import { landOf, sitesIn, sitesOf } from '../../../src/game/sites/sites'
import { CAMP } from '../../../src/game/travel/camp'
import { dungeonsOf } from '../../../src/game/travel/dungeons'
import { GATES } from '../../../src/game/travel/gates'
import { openTo } from '../../../src/game/waves/progress'
import { blockState } from '../../../src/minecraft/block-states'
import { buildSites } from '../../support/sites'
import { shipped, Testbed } from '../../support/testbed'

async function walkTo(testbed, { player }, name) {
  const { kinds } = sitesIn(testbed.game)
  for (const id of kinds.keys()) if (id !== GATES.id) kinds.delete(id)
  testbed.game.gamerules.generateStructures = true
  // The first step has it built, and the second goes to its doorstep.
  for (let step = 0; step < 2; step++) {
    player.teleport(standingIn(sitesOf(testbed.game, GATES).find((site) => site.name === name).at))
    await testbed.settle()
    await buildSites(testbed)
  }
  testbed.tick(SECOND)
}

test('each raid biome and each stage that is on has a gate, in a zone whose band holds its level', () => {
  const plots = GATES.plots(landOf(new Testbed().game))
  const stages = [...shipped.waves.stages.values()].filter(({ available }) => available)
  expect(plots.map(({ label }) => label)).toEqual(
    [...shipped.raids.biomes, ...stages].map(({ name }) => `Gate of ${name}`),
  )
  for (const [index, { level }] of dungeonsOf(shipped).entries())
    expect(clamp(level, ...plots[index].zone.levels)).toBe(level)
})

test("a raid's gate opens its first floor to the finder alone, who can go on from there, and keeps it through a kill", async () => {
  const testbed = new Testbed()
  await testbed.join('Bob')
  await walkTo(testbed, await testbed.join('Ada'), 'raid 1')
  testbed.restart({ how: 'crash' })
  const [{ player: ada }, { player: bob }] = [await testbed.join('Ada'), await testbed.join('Bob')]
  const { game } = testbed
  const rungs = rungsOf(shipped.raids)
  const openTo = (player) =>
    rungs.filter((rung) => isOpenTo(game, player, rung)).map(({ biome, floor }) => `${biome}-${floor}`)

  expect([openTo(ada), openTo(bob)]).toEqual([['0-1', '1-1'], ['0-1']])
  for (const player of [ada, bob]) creditDescent(game, player, { biome: 1, floor: 1 })
  expect([openTo(ada), openTo(bob)]).toEqual([['0-1', '1-1', '1-2'], ['0-1']])
  for (const rung of rungs.filter(({ biome }) => biome === 0)) creditDescent(game, ada, rung)
  expect(LADDER.of(ada)).toMatchObject({ floorsCleared: 6, clearedAhead: [] })
})

test("a stage's gate opens its easiest difficulty and no other", async () => {
  const testbed = new Testbed()
  const ada = await testbed.join()
  const before = openTo(shipped.waves, ada.player)
  await walkTo(testbed, ada, 'stage snowdrift_vale')
  expect(openTo(shipped.waves, ada.player)).toEqual([...before, 'Snowdrift Vale (Easy)'])
  expect(ada.chat.filter((line) => line.includes('is now open to you'))).toHaveLength(1)
})

test('only an imported world is given a camp, with a lodestone that leads to the raids', () => {
  const land = landOf(new Testbed().game)
  const [camp] = CAMP.plots({ ...land, isImported: true })
  expect([CAMP.plots(land), camp.near]).toEqual([[], land.layout.data.start])
  expect(camp.structure().blocks).toContain(blockState('lodestone'))
})
