import { blockOf, offset, type Point } from '../../core/geometry'
import { SECOND } from '../../core/time'
import { DIRECTIONS, towards } from '../../minecraft/directions'
import type { Game } from '../game'
import { behavioursOf, type BlockBehaviour, hasRandomTicks, type PlacedBlock } from './block-behaviours'
import type { BlockQueue } from './block-queue'
import { type BlockJob, blockWorkIn } from './block-work'
import type { World } from './world'

/** For each world. What is left goes on in the ticks that follow. */
const MAX_PER_TICK = { changes: 64, knockOns: 8, scheduled: 16, random: 256 }
const RESUME_EVERY = SECOND

/** Lets blocks react to those that changed beside them. Players can build in a freeze, so this runs in one too. */
export function updateNeighbours(game: Game): void {
  for (const world of game.worlds) {
    const { changes, knockOns } = blockWorkIn(world)
    update(game, world, changes, MAX_PER_TICK.changes)
    update(game, world, knockOns, MAX_PER_TICK.knockOns)
  }
}

/** Takes one change ahead of the tick's own updates, for an act that the player's very next packet may build on. */
export function updateNeighboursNow(game: Game, world: World): void {
  update(game, world, blockWorkIn(world).changes, 1)
}

/** Runs scheduled and random ticks. */
export function tickBlocks(game: Game): void {
  for (const world of game.worlds) {
    if (!world.rules.isEditable) continue
    const work = blockWorkIn(world)
    if (game.every(RESUME_EVERY)) work.resumeWhere((at) => world.isLoadedAround(at))
    runJobs(
      world,
      MAX_PER_TICK.scheduled,
      () => work.takeTickDueAt(game.now),
      ({ at, cause }) => notify(game, world, at, (behaviour, block) => behaviour.scheduledTick?.(block, cause)),
    )
    if (hasRandomTicks(game)) tickAtRandom(game, world)
  }
}

function update(game: Game, world: World, queue: BlockQueue<BlockJob>, budget: number): void {
  const work = blockWorkIn(world)
  work.isUpdating = true
  runJobs(
    world,
    budget,
    () => queue.shift(),
    ({ at: origin, cause, isNew }) => {
      const neighbours = DIRECTIONS.map((direction) => towards(origin, direction))
      for (const at of isNew ? [origin, ...neighbours] : neighbours)
        notify(game, world, at, (behaviour, block) => behaviour.neighbourChanged?.(block, cause))
    },
  )
  work.isUpdating = false
}

function runJobs(world: World, budget: number, next: () => BlockJob | undefined, run: (job: BlockJob) => void): void {
  for (let job, left = budget; left > 0 && (job = next()); left--) {
    if (world.isLoadedAround(job.at)) run(job)
    else blockWorkIn(world).park(job)
  }
}

/** Picks blocks round the players. One near a lone player is picked about as often as in vanilla, once a minute. */
function tickAtRandom(game: Game, world: World): void {
  const players = [...world.players]
  const within = (reach: number) => game.random.int(-reach, reach)
  for (let left = players.length > 0 ? MAX_PER_TICK.random : 0; left > 0; left--) {
    const at = offset(blockOf(game.random.pick(players)), within(48), within(16), within(48))
    const isWanted = behavioursOf(game, world.blockHolding(at)).some(({ randomTick }) => randomTick)
    if (isWanted && world.isLoadedAround(at))
      notify(game, world, at, (behaviour, block) => behaviour.randomTick?.(block))
  }
}

/** Calls each of a block's behaviours, until one of them changes it. */
function notify(
  game: Game,
  world: World,
  at: Point,
  call: (behaviour: BlockBehaviour, block: PlacedBlock) => void,
): void {
  const state = world.blockHolding(at)
  for (const behaviour of behavioursOf(game, state)) {
    game.runSafely('a block behaviour', () => call(behaviour, { world, at, state }))
    if (world.blockHolding(at) !== state) return
  }
}
