import { boundsContain } from '../../core/bounds'
import { blockOf, formatBlock, offset, type Point } from '../../core/geometry'
import { allOf } from '../../engine/wording'
import { isFaceFull } from '../../minecraft/block-shapes'
import { ensure, skipped } from '../findings'
import type { Tester } from '../harness/tester'
import { clickTopOf, strike } from './support/clicks'
import type { GameCheck, GameScene } from './support/game-scene'

/** It breaks at a touch, and so can be dug while the game is frozen. */
const SOFT = 'slime_block'
const HATCH = 'oak_trapdoor'
const ACTS = ['opened the chest', 'opened a trapdoor', 'dug a block', 'placed a block'] as const
const SITES = [-1, 0, 1].flatMap((x) => [-1, 0, 1].flatMap((z) => (x || z ? [{ x, z }] : [])))

/** Each is an empty place on the ground, until the owner builds there. */
type Yard = Record<'chest' | 'hatch' | 'block' | 'gap', Point>

/** The same player, doing the same once they are trusted, is the control. */
export const claimsKeepStrangersOut: GameCheck = {
  name: 'claims_keep_strangers_out',
  async run(scene) {
    if (!scene.content.rules.claims.enabled) return [skipped('claims.enabled is false')]
    const [owner, stranger] = [await scene.join(), await scene.joinAsGuest()]
    const yard = await settle(scene, owner)
    if (!yard) return [skipped('no zone has level ground at its arrival that can be claimed')]
    await build(owner, HATCH, yard.hatch)
    await build(owner, SOFT, yard.block)
    const teleports = stranger.seen.teleports.length
    await owner.command(`/tp ${stranger.name} ${owner.name}`, /^Teleported/)
    await stranger.arrive(teleports)
    await owner.command(`/cs give ${stranger.name} ${SOFT}`, /^Gave /)
    await stranger.until('a block to build with', () => stranger.count(SOFT) > 0)
    await stranger.hold(SOFT)

    const done = await tryEverything(stranger, yard)
    ensure(done.length === 0, `a stranger in a claim ${allOf(done)}`)
    await stranger.waitForChat(new RegExp(`(belongs to|claimed by) ${owner.name}\\.`))

    await owner.command(`/cs trust ${stranger.name}`, /can now build/)
    const asFriend = await tryEverything(stranger, yard)
    ensure(asFriend.length === ACTS.length, `a trusted player only ${allOf(asFriend) || 'stood there'}`)
    await owner.command(`/cs untrust ${stranger.name}`, /can no longer/)
    ensure(!(await opens(stranger, yard.chest)), 'the chest still opened after /cs untrust')
    return [
      `a first chest claimed the land at ${formatBlock(yard.chest)}, where a stranger could not open, dig or build, and was told whose it is`,
      `once trusted, the same player ${allOf(asFriend)}; untrusted, they were kept out again`,
    ]
  },
}

/** Places a chest in one zone after another, until it claims the whole yard. */
async function settle(scene: GameScene, owner: Tester): Promise<Yard | undefined> {
  for (const zone of scene.content.zones) {
    const yard = (await scene.visit(owner, zone)) && (await findYard(owner))
    if (!yard) continue
    const heard = owner.seen.messages.length
    await build(owner, 'chest', yard.chest)
    const [, ...corners] = await owner.waitForChat(
      /from x (\S+) z (\S+) to x (\S+) z (\S+)\.|^That is yours, but/,
      heard,
    )
    if (corners[0] === undefined) continue
    const [minX, minZ, lastX, lastZ] = corners.map(Number) as [number, number, number, number]
    const claim = { minX, minZ, maxX: lastX + 1, maxZ: lastZ + 1 }
    if (Object.values(yard).every((at) => boundsContain(claim, at))) return yard
    await owner.command('/cs claim abandon 1', /^You gave up/)
  }
  return undefined
}

async function findYard(tester: Tester): Promise<Yard | undefined> {
  const feet = blockOf(tester.bot.entity.position)
  const free: Point[] = []
  for (const { x, z } of SITES) {
    const column = await Promise.all([-2, -1, 0, 1].map((up) => tester.blockAt(offset(feet, x, up, z))))
    const top = column.findLastIndex(({ name }) => !['air', 'short_grass', 'fern'].includes(name))
    if ([0, 1].includes(top) && isFaceFull(column[top]!.stateId, 'up')) free.push(offset(feet, x, top - 1, z))
  }
  const [chest, hatch, block, gap] = free
  return chest && hatch && block && gap && { chest, hatch, block, gap }
}

async function build(tester: Tester, item: string, at: Point): Promise<void> {
  await tester.give(item)
  await tester.hold(item)
  // Nobody can build until the chunks all round are loaded.
  await Promise.all(SITES.map(({ x, z }) => tester.blockAt(offset(at, 16 * x, 0, 16 * z))))
  await clickTopOf(tester, offset(at, 0, -1, 0))
  ensure((await tester.blockAt(at)).name === item, `the owner could not place ${item} at ${formatBlock(at)}`)
}

/** Returns the acts that worked. */
async function tryEverything(tester: Tester, { chest, hatch, block, gap }: Yard): Promise<string[]> {
  const changes = async (at: Point, act: () => Promise<void>) => {
    const before = (await tester.blockAt(at)).stateId
    await act()
    return (await tester.blockAt(at)).stateId !== before
  }
  const results = [
    await opens(tester, chest),
    await changes(hatch, () => clickTopOf(tester, hatch)),
    await changes(block, () => strike(tester, block)),
    await changes(gap, () => clickTopOf(tester, offset(gap, 0, -1, 0))),
  ]
  return ACTS.filter((_, index) => results[index])
}

async function opens(tester: Tester, chest: Point): Promise<boolean> {
  await clickTopOf(tester, chest)
  const { currentWindow } = tester.bot
  if (currentWindow) await tester.bot.closeWindow(currentWindow)
  return Boolean(currentWindow)
}
