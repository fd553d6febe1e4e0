import { blockOf, offset, type Point } from '../../core/geometry'
import { SECOND } from '../../core/time'
import { DIRECTIONS, towards } from '../../minecraft/directions'
import type { Game } from '../game'
import { behavioursOf, type BlockBehaviour, hasRandomTicks, type PlacedBlock } from './block-behaviours'
import { type BlockJob, blockWorkIn } from './block-work'
import type { World } from './world'

/** For each world. What is left goes on in the ticks that follow. */
const MAX_PER_TICK = { changes: 64, knockOns: 8, scheduled: 16, random: 256 }
const RESUME_EVERY = SECOND

/** Lets blocks react to those that changed beside them. Players can build in a freeze, so this runs in one too. */
export function updateNeighbours(game: Game): void {
  for (const world of game.worlds) {
    const work = blockWorkIn(world)
    const update = (job: BlockJob) => {
      for (const at of [job.at, ...DIRECTIONS.map((direction) => towards(job.at, direction))])
        notify(game, world, at, (behaviour, block) => behaviour.neighbourChanged?.(block, job.cause))
    }
    work.isUpdating = true
    runJobs(world, MAX_PER_TICK.changes, () => work.changes.shift(), update)
    runJobs(world, MAX_PER_TICK.knockOns, () => work.knockOns.shift(), update)
    work.isUpdating = false
  }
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
