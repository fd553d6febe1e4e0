import { MINUTE } from '../../../src/core/time'
import { loadContent } from '../../../src/game/load-content'
import { runsIn } from '../../../src/game/runs/runs'
import { configWith } from '../../support/folders'
import { build, gather, slay } from '../../support/raiding'

export const BOSS = { as: 'boss', enemy: 'bramble_giant', start: 'end' }

/** Edits waves.json so that every stage is short, has only these events, and starts at once. */
export const briefly =
  ({ creeps = [], specials = [BOSS], length = '3s', rules = {}, level = {} } = {}) =>
  (file) => {
    Object.assign(file.rules, { countdown: '0s', boss_entrance: '1s', victory_pause: '1s', ...rules })
    for (const each of Object.values(file.difficulties)) Object.assign(each, { length, ...level })
    for (const stage of Object.values(file.stages)) if (!stage.endless) Object.assign(stage, { creeps, specials })
  }

export const contentWith = (edit) => loadContent(configWith({ 'waves.json': edit }))

/** Takes a party, the first name leading, to a stage. Nothing harms them unless `isMortal`. */
export async function play(content, { where = 'meadow easy', names = ['Ada'], before = [], isMortal = false } = {}) {
  const { testbed, party, ada } = await gather(content, names)
  for (const line of [...before, ...(isMortal ? [] : ['/effect give @a resistance infinite 4'])])
    await testbed.say(ada, line)
  return { testbed, party, ada, arena: await enter(testbed, ada, where) }
}

export async function enter(testbed, client, where) {
  await testbed.say(client, `/cs stage ${where}`)
  await build(testbed)
  return runsIn(testbed.game).of(client.player)?.encounter
}

export function awaitBoss(testbed, { machine }) {
  testbed.tickUntil(() => machine.boss?.enemy, MINUTE)
  return machine.boss.enemy
}

/** Beats the boss, and waits to be taken home. */
export async function win(testbed, client) {
  slay(awaitBoss(testbed, runsIn(testbed.game).of(client.player).encounter), client)
  testbed.tickUntil(() => !!client.player.world.rules.isSaved, MINUTE)
  await testbed.settle()
}

export const barsShowing = (client) =>
  client.packets('boss_bar').reduce((bars, { action }) => bars + ([1, -1][action] ?? 0), 0)
