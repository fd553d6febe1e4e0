import { SECOND } from '../../src/core/time'
import { provoke } from '../../src/game/camp/spawn-protection'
import { tryMove } from '../../src/game/creatures/battle'
import { companionOf } from '../../src/game/creatures/companions'
import { wordsIn } from './fake-client'
import { shipped, Testbed } from './testbed'

/** The shipped content with no luck in its blows, and with these changes to `left_alone`. */
export function steady(leftAlone = {}) {
  const { battle, tactics } = shipped.rules
  const left_alone = { ...tactics.left_alone, ...leftAlone }
  return {
    ...shipped,
    rules: { ...shipped.rules, battle: { ...battle, luck: [1, 1] }, tactics: { ...tactics, left_alone } },
  }
}

/** Ada's creature and a wild one, face to face outside the camp. Neither picks a move by itself, until `release`d. */
export async function faceOff({ own = 'tuftle', wild = 'moolet', level = 30, content = steady() } = {}) {
  const testbed = new Testbed(content)
  const ada = await testbed.join()
  ada.player.teleport({ x: 40, y: 64, z: 0 })
  await testbed.say(ada, `/cs creature @s ${own} ${level}`)
  testbed.tick(SECOND)
  const { game } = testbed
  const companion = companionOf(ada.player)
  companion.mover.jumpTo({ x: 42, y: 64, z: 0 })
  const foe = testbed.summon(wild, level, [44, 64, 0])
  provoke(game, ada.player, foe)
  companion.nextCastAt = foe.nextCastAt = Infinity
  // It would otherwise stroll off.
  foe.nextStrollAt = Infinity

  /** Has a mob use a move at once, whether or not it knows it. */
  function use(user, id, target = user === foe ? companionOf(ada.player) : foe) {
    user.nextCastAt = 0
    user.readyAt.clear()
    Object.assign(user, { target, lastFoughtAt: game.now })
    expect(tryMove(game, user, game.content.moves.get(id), target)).toBe(true)
    user.nextCastAt = Infinity
  }

  /** What a move takes from its target, who is then made whole again. */
  function blow(user, id, target = user === foe ? companion : foe) {
    const before = target.health
    use(user, id, target)
    const lost = before - target.health
    target.health = before
    return lost
  }

  /** Lets a mob fight with these moves. Returns the ids of those that it goes on to use. */
  function release(mob, ids) {
    const used = []
    mob.profile = { ...mob.profile, moves: ids.map((id) => game.content.moves.get(id)) }
    Object.assign(mob, { target: mob === foe ? companion : foe, nextCastAt: 0, lastFoughtAt: game.now })
    game.events.during('moveUsed', ({ user, move }) => user === mob && used.push(move.id))
    return used
  }

  const tagOf = ({ id }) => wordsIn(ada.metadata(id, 'custom_name'))
  return { testbed, game, ada, companion, foe, use, blow, release, tagOf }
}

/** Gives a mob so much health that a fight goes on. */
export function toughen(mob, maxHealth = 10_000) {
  mob.profile = { ...mob.profile, maxHealth }
  mob.health = maxHealth
}
