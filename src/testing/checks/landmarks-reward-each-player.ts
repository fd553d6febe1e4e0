import { MAX_STRUCTURE } from '../../content/landmarks/parts'
import { sumOf } from '../../core/collections'
import { offset, type Point, standingIn } from '../../core/geometry'
import { SECOND } from '../../core/time'
import { CHEST_BLOCKS } from '../../minecraft/container-blocks'
import { ensure, skipped } from '../findings'
import type { Tester } from '../harness/tester'
import { TIMEOUT_MS } from '../harness/waiter'
import { clickTopOf } from './support/clicks'
import type { GameCheck, GameScene } from './support/game-scene'

const LISTED = /: (.+) \(landmark\) (at|planned near) (-?\d+) (-?\d+) (-?\d+)$/

/** Each player's first click is the control for the clicks that give nothing. */
export const landmarksRewardEachPlayer: GameCheck = {
  name: 'landmarks_reward_each_player',
  async run(scene) {
    await scene.command('gamerule generateStructures true', /is now set to/)
    // A plot in a cave may turn out to be solid rock.
    const [planned] = (await listLandmarks(scene)).sort((a, b) => b.at.y - a.at.y)
    if (!planned) return [skipped('the content has no landmarks')]
    let first = await scene.join('creative')
    await first.teleport(offset(planned.at, 0.5, 4, 0.5))
    const { name, at } = await waitUntilBuilt(scene)
    await first.teleport(standingIn(at))
    const matching = CHEST_BLOCKS.map((block) => first.bot.registry.blocksByName[block]!.id)
    const findChest = () => first.bot.findBlock({ matching, maxDistance: MAX_STRUCTURE.height })
    await scene.tickUntil(findChest, `${name} was built with no chest`)
    const chest = findChest()!.position

    const found = await open(first, chest)
    ensure(found.news && found.items > 0, `the first player got nothing from ${name}`)
    ensure((await open(first, chest)).items === 0, `${name} rewarded one player twice`)

    const owned = countItems(first)
    first = await scene.crashWith(first)
    await first.closeMenu()
    ensure(countItems(first) === owned, `a kill of the server left ${countItems(first)} of ${owned} items`)
    ensure((await open(first, chest)).items === 0, `${name} rewarded a player again after a kill of the server`)

    const second = await scene.join()
    ensure((await open(second, chest)).items > 0, `a second player got nothing from ${name}`)
    const claim = scene.content.rules.claims.enabled ? await second.ask('/cs claim new') : []
    ensure(!claim.some((line) => line.includes('This land is yours')), `a player claimed ${name}`)
    return [
      `${name} was built as a player came near, and gave them ${found.items} items: "${found.news}"`,
      'it gave them nothing more, even after a kill of the server, but rewarded a second player, who could not claim it',
    ]
  },
}

/** Nearest to the camp first. */
async function listLandmarks(scene: GameScene): Promise<{ name: string; isBuilt: boolean; at: Point }[]> {
  const from = scene.log.length
  await scene.command('cs sites landmark', /Sites: /)
  // Its answer comes after the whole list.
  await scene.command('gamerule generateStructures true', /is now set to/)
  return scene.log.slice(from).flatMap((line) => {
    const [, name, state, x, y, z] = LISTED.exec(line) ?? []
    return name ? { name, isBuilt: state === 'at', at: { x: Number(x), y: Number(y), z: Number(z) } } : []
  })
}

async function waitUntilBuilt(scene: GameScene): Promise<{ name: string; at: Point }> {
  const deadline = performance.now() + TIMEOUT_MS
  for (;;) {
    const built = (await listLandmarks(scene)).find(({ isBuilt }) => isBuilt)
    if (built) return built
    ensure(performance.now() < deadline, 'no landmark was built round a player')
    await scene.sprint(SECOND / 2)
  }
}

/** From on top of it. */
async function open(tester: Tester, chest: Point): Promise<{ items: number; news: string | undefined }> {
  await tester.teleport(offset(chest, 0.5, 1, 0.5))
  const [items, heard] = [countItems(tester), tester.seen.messages.length]
  await clickTopOf(tester, chest)
  const news = tester.seen.messages.slice(heard).find(({ text }) => text.includes('you found'))?.text
  return { items: countItems(tester) - items, news }
}

const countItems = ({ bot }: Tester): number => sumOf(bot.inventory.items(), ({ count }) => count)
