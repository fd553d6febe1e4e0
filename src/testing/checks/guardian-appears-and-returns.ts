import type { Content } from '../../content/content'
import type { Zone } from '../../content/zones-schema'
import { type Point, formatBlock, standingIn } from '../../core/geometry'
import { MINUTE, SECOND, formatDuration } from '../../core/time'
import { type GuardianPlan, guardianOf } from '../../zones/guardian-rules'
import { ensure, skipped } from '../findings'
import type { SeenEntity } from '../harness/observations'
import type { Tester } from '../harness/tester'
import type { Finding } from '../types'
import { beat } from './support/combat'
import type { GameCheck, GameScene } from './support/game-scene'
import { findItem } from './support/roles'

/** Longer than a guardian takes to appear, and than its body takes to go. */
const MOMENT = 2 * SECOND

/** Its return, seen from the same spot, is the control for its absence just before. */
export const guardianAppearsAndReturns: GameCheck = {
  name: 'guardian_appears_and_returns',
  async run(scene) {
    const { content } = scene
    const tester = await scene.join('creative')
    const post = await findPost(tester, content)
    if (!post) return [skipped('the world has no guardian')]
    const { zone, plan, spot } = post

    await tester.command(`/cs guardian reset ${zone.id}`, /is ready$/)
    await tester.teleport(standingIn(spot))
    await tester.sprint(MOMENT)
    const guardian = theOnly(tester.seen.present, plan, 'when a player came near')
    return [
      `${plan.name} Lv ${plan.level} appeared at ${formatBlock(spot)} in ${zone.name}`,
      await expectNoCatch(tester, guardian, content),
      await expectReward(tester, guardian, plan),
      ...(await expectReturn(scene, tester, plan)),
    ]
  },
}

/** The first guardian that the world has, with drops if any has them. */
async function findPost(tester: Tester, content: Content) {
  const { messages } = tester.seen
  const before = messages.length
  await tester.command('/cs guardians', /./)
  await tester.settle()
  const posts = content.zones.flatMap((zone, index) => {
    const plan = guardianOf(zone, content)
    const spot = readSpot(messages[before + index]!.text, zone)
    return plan && spot ? { zone, plan, spot } : []
  })
  return posts.find(({ plan }) => plan.drops.length > 0) ?? posts[0]
}

function readSpot(line: string, zone: Zone): Point | undefined {
  const [, x, y, z] = / at (-?\d+) (-?\d+) (-?\d+), [^,]+$/.exec(line) ?? []
  ensure(
    x ?? (!zone.guardian || /: (not in this world|no place for its guardian)/.test(line)),
    `/cs guardians gives no spot in "${line}"`,
  )
  return x === undefined ? undefined : { x: Number(x), y: Number(y), z: Number(z) }
}

async function expectNoCatch(tester: Tester, guardian: SeenEntity, content: Content): Promise<Finding> {
  const orb = findItem(content, (item) => item.orb)
  if (!orb) return skipped('no item is an orb')
  const { messages } = tester.seen
  await tester.give(orb.id)
  await tester.standOver(guardian)
  const before = messages.length
  await tester.use(orb.id)
  await tester.sprint(MOMENT)
  ensure(guardian.isPresent, `the guardian was gone after an ${orb.name} was thrown at it`)
  ensure(tester.count(orb.id) === 1, `the ${orb.name} thrown at the guardian was used up`)
  const wasRefused = messages.slice(before).some(({ text }) => text.includes('cannot be caught'))
  ensure(wasRefused, `nothing said that the guardian cannot be caught`)
  return `a thrown ${orb.name} neither caught it nor was used up`
}

async function expectReward(tester: Tester, guardian: SeenEntity, { drops }: GuardianPlan): Promise<Finding> {
  const { messages } = tester.seen
  const before = messages.length
  const owed = new Map<string, number>()
  for (const { item, count } of drops) owed.set(item, (owed.get(item) ?? tester.count(item)) + count)
  await beat(tester, guardian)

  const news = messages.slice(before)
  const isAnnounced = news.some(({ color, text }) => color === 'gold' && text.includes(guardian.tag!.name))
  ensure(isAnnounced, 'no gold message came when the guardian fell')
  if (drops.length === 0) return skipped('no guardian has drops')
  if (tester.bot.inventory.emptySlotCount() === 0) return skipped('its drops are more than an inventory holds')
  for (const [item, count] of owed) {
    ensure(tester.count(item) === count, `its defeat left ${tester.count(item)} ${item} in the inventory, not ${count}`)
  }
  return `beating it gave a gold message and ${drops.map(({ item, count }) => `${count} ${item}`).join(', ')}`
}

/** Starts on the very tick of its defeat. */
async function expectReturn(scene: GameScene, winner: Tester, plan: GuardianPlan): Promise<Finding[]> {
  const { respawn } = scene.content.rules.guardians
  if (respawn < 3 * MOMENT)
    return [skipped(`guardians.respawn is ${formatDuration(respawn)}, too short to see one absent`)]
  const sprinted = Math.min(MINUTE, respawn)
  const beforeRestart = Math.floor(sprinted / 2)

  await winner.command(`/cs playtime add ${respawn - sprinted}t`, /^Added /)
  await winner.sprint(beforeRestart)
  expectAbsence(winner, plan, `${formatDuration(sprinted - beforeRestart)} early`)

  const tester = await scene.restartWith(winner)
  await tester.sprint(sprinted - beforeRestart - SECOND)
  expectAbsence(tester, plan, 'after a restart, 1s early')
  await tester.sprint(SECOND + MOMENT)
  theOnly(tester.seen.present, plan, `after ${formatDuration(respawn)} of play`)
  await tester.sprint(MINUTE)
  theOnly(tester.seen.entities, plan, 'in the minute after its return')
  const finding = `absent after a restart and 1s short of ${formatDuration(respawn)}, then back, once`
  return [finding, await expectOwnTurn(scene, tester, plan)]
}

/** The control is its absence while the winner stands there alone. */
async function expectOwnTurn(scene: GameScene, winner: Tester, plan: GuardianPlan): Promise<Finding> {
  const { guardians, battle } = scene.content.rules
  const pause = battle.calm_after + MOMENT
  if (guardians.respawn <= pause + 2 * MOMENT) return skipped('guardians.respawn is too short to keep anyone waiting')
  await beat(winner, theOnly(winner.seen.present, plan, 'after its return'))
  await winner.sprint(pause)
  expectAbsence(winner, plan, 'for its winner')
  const second = await scene.join('creative')
  await second.teleport(winner.bot.entity.position)
  await second.sprint(MOMENT)
  theOnly(second.seen.present, plan, 'when a second player came')
  return 'there for a second player while its winner waits'
}

function expectAbsence({ seen }: Tester, { name }: GuardianPlan, when: string): void {
  ensure(!seen.present.some(({ tag }) => tag?.name === name), `${name} was back ${when}`)
}

function theOnly(entities: readonly SeenEntity[], { name, level }: GuardianPlan, when: string): SeenEntity {
  const copies = entities.filter(({ tag }) => tag?.name === name && tag.level === level)
  ensure(copies.length === 1, `saw ${copies.length} of ${name} Lv ${level} ${when}, not 1`)
  return copies[0]!
}
