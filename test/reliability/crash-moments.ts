import { watch } from 'node:fs'
import { SECOND } from '../../src/core/time'

/** A moment in play. Each sets the bots going, and resolves when it is time for the kill. */
export const MOMENTS = {
  async 'at any time'(shift, random) {
    shift.begin()
    await shift.passTicks(random.int(0, 6 * SECOND))
  },

  /** With no reward to cause a save, only the autosave keeps what is done. */
  async 'after a long lull'(shift, random) {
    shift.begin([shift.builder, shift.traders])
    await shift.firstSteps()
    await shift.passTicks(random.int(5.5 * SECOND, 9 * SECOND))
  },

  'just after a drop and XP': (shift) => onHearing(shift, shift.fighter, 'drop'),
  "just after a guardian's reward": (shift) => onHearing(shift, shift.fighter, 'guardian'),
  'just after an escape from a raid': (shift) => onHearing(shift, shift.looter, 'raid'),

  async 'in the middle of a raid'(shift) {
    shift.begin([shift.fighter])
    await shift.during(shift.looter.lootAndSave())
  },

  'in the middle of a save': (shift, random, server) =>
    haltAfter(`INTO ${random.pick(['world_data', 'player_data', 'chunks', 'containers'])}`, shift, random, server),
  /** A save that took two transactions would be caught between them. */
  'just after a commit': (shift, random, server) => haltAfter('COMMIT', shift, random, server),
}

/** Kills a server that is starting at this change to its folder, or else once it is ready. Returns whether it was not. */
export async function killWhileStarting(server, changes) {
  let watcher
  const changed = new Promise((resolve) => (watcher = watch(server.world, () => --changes === 0 && resolve())))
  const starting = server.restart()
  try {
    await Promise.race([changed, starting])
  } finally {
    watcher.close()
  }
  await server.kill()
  const [{ status }] = await Promise.allSettled([starting])
  return status === 'rejected'
}

function onHearing(shift, bot, reward) {
  shift.begin()
  return shift.during(bot.tester.until(`a reward (${reward})`, () => bot.heard(reward)))
}

async function haltAfter(sql, shift, random, server) {
  shift.begin()
  await shift.passTicks(random.int(SECOND, 3 * SECOND))
  await shift.during(server.ask(sql, /Halted$/))
}
