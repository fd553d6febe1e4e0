import { blockOf, offset, type Point } from '../../core/geometry'
import { SECOND } from '../../core/time'
import { DIRECTIONS, towards } from '../../minecraft/directions'
import type { Game } from '../game'
import { behavioursOf, type BlockBehaviour, hasRandomTicks, type PlacedBlock } from './block-behaviours'
import type { BlockCause } from './block-cause'
import { blockWorkIn } from './block-work'
import type { BlockJob } from './job-journal'
import type { World } from './world'

/** For each world. What is left goes on in the ticks that follow. */
const MAX_PER_TICK = { changes: 64, knockOns: 8, scheduled: 16, random: 2048 }
/** For each count of `randomTickSpeed`. As in vanilla, that is one for each section's worth of the blocks picked from. */
const RANDOM_PICKS = 85
const RESUME_EVERY = SECOND

/** Lets blocks react to those that changed beside them. Players can build in a freeze, so this runs in one too. */
export function updateNeighbours(game: Game): void {
  for (const world of game.worlds) {
    // A builder's own changes go first, so that no collapse holds them up.
    for (const queue of ['changes', 'knockOns'] as const) update(game, world, queue, MAX_PER_TICK[queue])
  }
}

/** Lets a block's six neighbours react at once, for a caller that keeps to a budget of its own. */
export function notifyNeighbours(game: Game, world: World, at: Point, cause: BlockCause): void {
  for (const direction of DIRECTIONS) {
    const to = towards(at, direction)
    if (mayReact(game, world, at, to, cause))
      notify(game, world, to, (behaviour, block) => behaviour.neighbourChanged?.(block, cause))
  }
}

/** The guards judge a player's change by what comes of it. One that is nobody's they can judge only by where it was. */
export function mayReact(game: Game, world: World, from: Point, to: Point, { by }: BlockCause): boolean {
  return by !== undefined || !game.events.ask('blockUpdate', { world, from, to })
}

/** Runs scheduled and random ticks. */
export function tickBlocks(game: Game): void {
  for (const world of game.worlds) {
    if (!world.rules.isEditable) continue
    const work = blockWorkIn(world)
    if (game.every(RESUME_EVERY)) work.resume()
    work.run(
      MAX_PER_TICK.scheduled,
      () => work.queue('ticks').take(game.now),
      ({ at, cause }) => notify(game, world, at, (behaviour, block) => behaviour.scheduledTick?.(block, cause)),
    )
    if (hasRandomTicks(game)) tickAtRandom(game, world)
  }
}

function update(game: Game, world: World, queue: string, budget: number): void {
  const work = blockWorkIn(world)
  const react = ({ at, cause, isNew }: BlockJob) => {
    if (isNew) notify(game, world, at, (behaviour, block) => behaviour.neighbourChanged?.(block, cause))
    notifyNeighbours(game, world, at, cause)
  }
  work.asUpdate(() => work.run(budget, () => work.queue(queue).take(game.now), react))
}

/** Picks blocks round the players. One near a lone player is picked about as often as in vanilla, once a minute. */
function tickAtRandom(game: Game, world: World): void {
  const players = [...world.players]
  const within = (reach: number) => game.random.int(-reach, reach)
  const picks = Math.min(MAX_PER_TICK.random, RANDOM_PICKS * game.gamerules.randomTickSpeed)
  for (let left = players.length > 0 ? picks : 0; left > 0; left--) {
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
