import { MINUTE } from '../../../src/core/time'
import { companionOf } from '../../../src/game/creatures/companions'
import { attack } from '../../../src/game/melee/melee'
import { shipped } from '../../support/testbed'
import { play } from './support'

test('in the first stage, a creature with no orders does about as much as a stone sword', async () => {
  const { testbed, ada } = await play(shipped, { before: ['/cs creature @s ripplet 10', '/cs give @s stone_sword'] })
  const { game, server } = testbed
  const { player } = ada
  const dealt = { sword: 0, creature: 0 }
  game.events.during('damaged', ({ source: { attacker }, lost }) => {
    if (attacker === player) dealt.sword += lost
    if (attacker === companionOf(player)) dealt.creature += lost
  })

  for (let tick = 0; tick < 2 * MINUTE; tick++) {
    const foe = player.world.mobs.within(3.5, player).find((mob) => mob.isAlive && !mob.owner)
    if (foe && tick % 13 === 0) attack(game, player, foe.id)
    server.advance()
  }
  expect(dealt.sword).toBeGreaterThan(30)
  expect(dealt.creature / dealt.sword).toBeGreaterThan(0.6)
})
