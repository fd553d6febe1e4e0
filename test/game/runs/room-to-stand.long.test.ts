import { difficultiesOf, scheduleOf } from '../../../src/content/waves/schedule'
import { ARENAS, GATES } from '../../../src/content/waves/terms'
import { fits } from '../../../src/engine/motion/collision'
import { runsIn } from '../../../src/game/runs/runs'
import { build } from '../../support/raiding'
import { shipped, Testbed } from '../../support/testbed'
import { briefly, contentWith, play } from '../waves/support'

const buriedAmong = (enemies) =>
  enemies.flatMap((enemy) => (fits(enemy.world, enemy.size, enemy) ? [] : `${enemy.name} at ${enemy.x} ${enemy.z}`))

test.each(ARENAS)('in 1,000 spawns in the %s arena, no scaled hitbox meets a block', async (name) => {
  const { arena } = await play(
    contentWith((file) => {
      briefly({ length: '5m' })(file)
      file.stages.meadow.arena = name
    }),
  )
  const { waves, raids } = shipped
  const events = [...waves.stages.values()]
    .map((testbed) => scheduleOf(waves, raids.enemies, testbed, difficultiesOf(testbed).at(-1)))
    .flatMap(({ creeps, specials }) => [...creeps, ...specials])
  expect(events.map(({ role }) => role)).toEqual(expect.arrayContaining(['creep', 'mini_boss', 'boss']))
  const enemies = Array.from({ length: 1000 }, (_, i) =>
    arena.horde.spawn({ ...events[i % events.length], sides: GATES }),
  )
  expect(buriedAmong(enemies)).toEqual([])
})

test('in 1,000 spawns on raid floors of every biome and size, no scaled hitbox meets a block', async () => {
  const testbed = new Testbed()
  const ada = await testbed.join()
  for (let seed = 0, spawns = 0; spawns < 1000 || seed < 15; seed++) {
    await testbed.say(ada, `/cs raid ${seed % 3} ${5 - (seed % 5)} ${seed}`)
    await build(testbed)
    const { enemies } = runsIn(testbed.game).of(ada.player).encounter
    expect(buriedAmong(enemies)).toEqual([])
    spawns += enemies.length
    await testbed.say(ada, '/cs leave')
  }
}, 300_000)
