import { offset } from '../../../src/core/geometry'
import { SECOND } from '../../../src/core/time'
import { companionOf } from '../../../src/game/creatures/companions'
import { attack } from '../../../src/game/melee/melee'
import { raid } from '../../support/raiding'

test('on an early floor, a creature with no orders does about as much as a stone sword', async () => {
  const before = ['/cs creature @s ripplet 14', '/cs give @s stone_sword']
  const { testbed, ada, floor } = await raid({ before, isLive: true })
  const { game, server } = testbed
  const { player } = ada
  const dealt = { sword: 0, creature: 0 }
  game.events.before('damage', ({ victim, cancel }) => victim === player && cancel())
  game.events.during('damaged', ({ source: { attacker }, lost }) => {
    if (attacker === player) dealt.sword += lost
    if (attacker === companionOf(player)) dealt.creature += lost
  })

  for (const foe of [...floor.enemies].slice(0, 8)) {
    // The creature has a moment to catch up, as it would on the walk there.
    player.teleport(offset(foe, 0.1, 0, 0))
    await testbed.settle()
    for (let tick = 0; tick < 30 * SECOND && foe.isAlive; tick++) {
      player.moveTo(foe.position)
      if (tick >= SECOND && tick % 13 === 0) attack(game, player, foe.id)
      server.advance()
    }
  }
  expect(dealt.sword).toBeGreaterThan(30)
  expect(dealt.creature / dealt.sword).toBeGreaterThan(0.6)
})
