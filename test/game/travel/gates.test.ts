import { rungsOf } from '../../../src/content/raids/ladder'
import { clamp, standingIn } from '../../../src/core/geometry'
import { SECOND } from '../../../src/core/time'
import { raidGoals } from '../../../src/game/guide/raid-goals'
import { creditDescent, isOpenTo, LADDER, noteBiomeGate } from '../../../src/game/raids/ladder'
import { landOf, sitesIn, sitesOf } from '../../../src/game/sites/sites'
import { dungeonsOf } from '../../../src/game/travel/dungeons'
import { GATES } from '../../../src/game/travel/gates'
import { openTo } from '../../../src/game/waves/progress'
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
  expect(ada.chat.filter((line) => line.includes('is open to you'))).toHaveLength(1)
})

test('a gate that was open already is greeted too, once', async () => {
  const testbed = new Testbed()
  const ada = await testbed.join()
  await walkTo(testbed, ada, 'raid 0')
  testbed.tick(2 * SECOND)
  expect(ada.chat.filter((line) => line.includes('is open to you'))).toHaveLength(1)
})

test('a floor that was cleared from its gate counts in the guide', async () => {
  const testbed = new Testbed()
  const { player } = await testbed.join()
  noteBiomeGate(player, 1)
  creditDescent(testbed.game, player, { biome: 1, floor: 1 })
  const met = raidGoals(testbed.game).filter((goal) => goal.isMet(player))
  expect(met.map(({ id }) => id)).toEqual(['raid:1:1'])
})
