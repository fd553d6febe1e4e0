import { loadContent } from '../../../src/content/content'
import { MINUTE, SECOND } from '../../../src/core/time'
import { isWater } from '../../../src/minecraft/block-traits'
import { guardianOf } from '../../../src/zones/guardian-rules'
import { configWith } from '../../support/folders'
import { Stage, shipped } from '../../support/stage'

const withGuardian = (guardian) =>
  loadContent(configWith({ 'zones.json': ({ zones }) => (zones[0].guardian = guardian) }))

async function meet(guardian, build = (stage) => stage) {
  const stage = new Stage(withGuardian(guardian))
  const ada = await stage.join()
  build(stage)
  await stage.say(ada, '/tp 0 64 66')
  stage.tick(2 * SECOND)
  const [alpha] = stage.game.guardians.present
  return { stage, ada, alpha, provoke: () => alpha.hurt({ type: 'player_attack', amount: 1, attacker: ada.player }) }
}

test("each shipped guardian has specials of its own, of its zone's or its line's types", () => {
  const plans = shipped.zones.map((zone) => ({ zone, ...guardianOf(zone, shipped) }))
  const names = plans.flatMap(({ specials }) => specials.map(({ name }) => name))
  expect(new Set(names).size).toBe(2 * plans.length)
  for (const { zone, line, specials } of plans)
    for (const { type } of specials) expect([...zone.types, ...line.types]).toContain(type)
})

test('one that is given none has the usual ones, in its own type', () => {
  const content = withGuardian({ species: 'cindercub' })
  expect(guardianOf(content.zones[0], content).specials).toMatchObject([
    { name: 'Quake', type: 'fire' },
    { name: 'Eruption', type: 'fire' },
  ])
})

test('specials that cannot reach a pillar are refused', () => {
  const specials = [{ name: 'Stomp', aim: 'self', radius: 3, warning: '1s', power: 10 }]
  expect(() => withGuardian({ species: 'baabble', specials })).toThrow('on a pillar')
})

test.each(['line', 'scatter'])('a %s strikes once, in its type, and leaves its effect', async (aim) => {
  const inflicts = { effect: 'slowness', duration: '5s' }
  const specials = [{ name: 'Frost', type: 'ice', aim, radius: 2, warning: '1s', power: 10, inflicts }]
  const { stage, ada, alpha, provoke } = await meet({ species: 'baabble', level: 2, specials })
  provoke()
  stage.tickUntil(() => alpha.special, MINUTE)
  ada.forget()
  stage.tickUntil(() => !alpha.special, MINUTE)
  expect([ada.harms, ada.player.effectLevel('slowness')]).toEqual([['mob_attack'], 1])
  expect(ada.packets('world_particles').map(({ particle }) => particle.type)).toContain('snowflake')
})

test('a flying one waits in the air, and comes within reach to fight', async () => {
  const { stage, ada, alpha, provoke } = await meet({ species: 'gullip', level: 3 })
  expect(alpha.y).toBe(66)
  provoke()
  expect(stage.tickUntil(() => alpha.gapTo(ada.player) < 1.1, MINUTE)).toBeLessThan(10 * SECOND)
})

test('a swimming one stays in its water, and still answers the shore', async () => {
  const flood = (stage) => stage.fill('water', [-5, 64, 75], [5, 68, 85])
  const { stage, ada, alpha, provoke } = await meet({ species: 'minnip', level: 3 }, flood)
  provoke()
  expect(stage.tickUntil(() => ada.harms.length > 0, MINUTE)).toBeLessThan(10 * SECOND)
  expect([alpha.z < 79, isWater(alpha.world.blockHolding(alpha.middle))]).toEqual([true, true])
})

test('a swimming one with a dry spot walks', async () => {
  const { stage, alpha, provoke } = await meet({ species: 'minnip', level: 3 })
  provoke()
  stage.tick(3 * SECOND)
  expect(alpha.z).toBeLessThan(75)
})
