// A new kind of hazard, and two new effects. content/zones.json puts the hazard in the desert:
//   cobblesurvival serve --plugin examples/sandstorm --config examples/sandstorm/content
const assert = require('node:assert/strict')

/** @type {import('cobblesurvival').PluginHazard<{ damage: number, gusts_every: number }>[]} */
exports.hazards = [
  {
    name: 'sandstorm',
    color: '#e8c878',
    keys: {
      damage: { type: 'number', min: 0, max: 20, default: 1 },
      gusts_every: { type: 'duration', default: '4s' },
    },
    warning: (zone) => `Sand whips across ${zone.name}.`,
    every: (settings) => settings.gusts_every,
    affect({ player, settings, reach }) {
      if (player.isSneaking) return player.actionBar('You crouch, and the gust passes over.')
      player.damage(settings.damage * reach, 'dry_out')
      player.addEffect('grit', '10s')
    },
  },
]

/** @type {import('cobblesurvival').PluginEffect[]} */
exports.effects = [
  // It lingers after the storm, and is made of an effect that clients know.
  { name: 'grit', every: '1s', apply: ({ target, level }) => target.addEffect('slowness', '2s', level) },
  // It does nothing by itself. zones.json names it as what protects.
  { name: 'sand_ward' },
]

const TICKS_A_SECOND = 20

/** @type {import('cobblesurvival/testing').Check[]} */
exports.checks = [
  {
    name: 'sandstorm-spares-the-prepared',
    async run(scene) {
      const [bare, capped, warded] = [await scene.join(), await scene.join(), await scene.join()]
      await capped.give('leather_helmet')
      await capped.wear('leather_helmet', 'head')
      await warded.command('/effect give @s sand_ward 600', /^Applied /)
      for (const tester of [bare, capped, warded]) await tester.command('/cs tp dunes', /Dunes/)
      await scene.sprint(10 * TICKS_A_SECOND)

      await bare.waitForChat(/^Sand whips across The Dunes\. To be safe, wear Leather Cap, or have Sand Ward/)
      assert.ok(bare.seen.damage.includes('dry_out'), 'the storm did no harm to a bare player')
      assert.ok(bare.hasEffect('slowness'), 'grit did not slow a bare player')
      assert.deepEqual([capped.seen.damage, warded.seen.damage], [[], []], 'the storm harmed a prepared player')
      return `${bare.seen.damage.length} gusts hit a bare player in 10 s, and none hit one with a cap or a ward`
    },
  },
]
