import { loadContent } from '../../../src/game/load-content'
import { MINUTE } from '../../../src/core/time'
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
  const { stage, party, ada } = await gather(content, names)
  for (const line of [...before, ...(isMortal ? [] : ['/effect give @a resistance infinite 4'])])
    await stage.say(ada, line)
  return { stage, party, ada, arena: await enter(stage, ada, where) }
}

export async function enter(stage, client, where) {
  await stage.say(client, `/cs stage ${where}`)
  await build(stage)
  return runsIn(stage.game).of(client.player)?.encounter
}

export function awaitBoss(stage, { machine }) {
  stage.tickUntil(() => machine.boss?.enemy, MINUTE)
  return machine.boss.enemy
}

/** Beats the boss, and waits to be taken home. */
export async function win(stage, client) {
  slay(awaitBoss(stage, runsIn(stage.game).of(client.player).encounter), client)
  stage.tickUntil(() => !!client.player.world.rules.isSaved, MINUTE)
  await stage.settle()
}

export const barsShowing = (client) =>
  client.packets('boss_bar').reduce((bars, { action }) => bars + ([1, -1][action] ?? 0), 0)
