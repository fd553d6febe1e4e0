import { blockOf, formatBlock, offset, type Point } from '../../core/geometry'
import { ensure, skipped } from '../findings'
import { tally } from '../harness/stacks'
import type { Tester } from '../harness/tester'
import type { GameCheck, GameScene } from './support/game-scene'

const LOOT = 64
const AROUND = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((z) => ({ x, z }))).filter(({ x, z }) => x || z)

interface Plot {
  readonly stand: Point
  readonly spots: readonly [chest: Point, wall: Point, litter: Point, later: Point]
}

/** The owner's own block, which stays until the owner is rolled back, is the control. */
export const rollbackUndoesOnePlayer: GameCheck = {
  name: 'rollback_undoes_one_player',
  async run(scene) {
    const operator = await scene.join('creative')
    const plot = await findPlot(scene, operator)
    if (!plot) return [skipped('no zone has open ground at its arrival')]
    const [chest, wall, litter, later] = plot.spots
    const look = async () => (await Promise.all(plot.spots.map((at) => operator.blockAt(at)))).map(({ name }) => name)
    const expectToSee = async (when: string, names: readonly string[]) => {
      await operator.settle()
      const seen = (await look()).join(', ')
      ensure(seen === names.join(', '), `${when}, the blocks were ${seen}, not ${names.join(', ')}`)
    }
    const bare = await look()
    const owner = await bringIn(scene, plot, ['chest', 'dirt', 'bricks', `diamond ${LOOT}`])
    const griefer = await bringIn(scene, plot, ['netherrack'])

    await build(owner, 'chest', chest)
    await build(owner, 'dirt', wall)
    await shiftDiamonds(owner, chest, 'in')
    await owner.ask(`/cs trust ${griefer.name}`)
    await shiftDiamonds(griefer, chest, 'out')
    await scene.command(`effect give ${griefer.name} haste 60 255`, /Applied /)
    griefer.bot._client.write('block_dig', { status: 0, location: wall, face: 1, sequence: 0 })
    await build(griefer, 'netherrack', litter)
    await build(owner, 'bricks', later)
    const griefed = ['chest', 'air', 'netherrack', 'bricks']
    await expectToSee('after the griefing', griefed)
    ensure(griefer.count('diamond') === LOOT, `the griefer took ${griefer.count('diamond')} diamonds, not ${LOOT}`)
    await griefer.leave()

    const [, thief] = await operator.command(`/cs history block ${formatBlock(chest)}`, /ago (\S+) took 64 Diamond/)
    ensure(thief === griefer.name, `the chest's history blamed ${thief!}, not ${griefer.name}`)
    const rollBack = ({ name }: Tester) => operator.command(`/cs rollback ${name} 10m`, /is done/)
    await rollBack(griefer)
    await expectToSee('after the rollback', ['chest', 'dirt', bare[2]!, 'bricks'])
    const returned = await shiftDiamonds(owner, chest, 'nowhere')
    ensure(returned === LOOT, `after the rollback, the chest held ${returned} diamonds, not ${LOOT}`)
    const kept = (await scene.relog(griefer)).count('diamond')
    ensure(kept === 0, `after the rollback, the griefer still had ${kept} diamonds`)

    await operator.command('/cs undo', /is done/)
    await expectToSee('after the undo', griefed)
    for (const player of [griefer, owner]) await rollBack(player)
    await expectToSee('after the owner was rolled back too', bare)
    return [
      `history named the thief, and a rollback took ${LOOT} diamonds back from them offline, and undid their 2 blocks`,
      "the owner's later block stayed until the owner was rolled back",
      'an undo brought the griefing back',
    ]
  },
}

/** From the last zone back, since other checks build in the first. */
async function findPlot(scene: GameScene, operator: Tester): Promise<Plot | undefined> {
  for (const zone of scene.content.zones.toReversed()) {
    if (!(await scene.visit(operator, zone))) continue
    const stand = blockOf(operator.bot.entity.position)
    const spots: Point[] = []
    for (const { x, z } of AROUND) {
      const [floor, ...room] = await Promise.all([-1, 0, 1].map((y) => operator.blockAt(offset(stand, x, y, z))))
      const isOpen = room.every(({ name }) => /^(air|short_grass)$/.test(name))
      if (floor!.boundingBox === 'block' && isOpen) spots.push(offset(stand, x, 0, z))
    }
    const [chest, wall, litter, later] = spots
    if (chest && wall && litter && later) return { stand, spots: [chest, wall, litter, later] }
  }
  return undefined
}

async function bringIn(scene: GameScene, { stand }: Plot, kit: readonly string[]): Promise<Tester> {
  const guest = await scene.joinAsGuest()
  const before = guest.seen.teleports.length
  await scene.command(`tp ${guest.name} ${formatBlock(stand)}`, /Teleported/)
  await guest.arrive(before)
  for (const items of kit) await scene.command(`cs give ${guest.name} ${items}`, /Gave /)
  return guest
}

async function build(tester: Tester, item: string, at: Point): Promise<void> {
  await tester.hold(item)
  const cursor = { cursorX: 0.5, cursorY: 1, cursorZ: 0.5, insideBlock: false }
  const click = { hand: 0, location: offset(at, 0, -1, 0), direction: 1, ...cursor, sequence: 0 }
  tester.bot._client.write('block_place', click)
  await tester.settle()
}

/** Returns how many the chest held. */
async function shiftDiamonds(tester: Tester, chest: Point, way: 'in' | 'out' | 'nowhere'): Promise<number> {
  const window = await tester.bot.openContainer(await tester.blockAt(chest))
  const stored = window.containerItems()
  const held = tally(stored).get('diamond') ?? 0
  for (const { name, slot } of { in: window.items(), out: stored, nowhere: [] }[way])
    if (name === 'diamond') await tester.bot.clickWindow(slot, 0, 1)
  await tester.closeMenu()
  return held
}
