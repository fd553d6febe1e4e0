import { attachment } from '../../core/attachment'
import type { Point } from '../../core/geometry'
import type { Game } from '../../engine/game'
import { mentionMail } from '../../engine/items/mail'
import { capitalized, colored, type Text } from '../../minecraft/text'
import { chunkKey } from '../../world/terrain'
import { type Entry, rollbackActor } from './entry'
import { historyIn } from './history'
import { addJob, currentJob, type Job, JOBS, LACKS, type Order, totalOf } from './jobs'
import { Reversal } from './reversal'
import { reportOf } from './wording'

declare module '../../engine/events' {
  interface GameEvents {
    /** Sets off the next step of the current rollback. */
    rollbackDue: object
    rollbackWaiting: { notice: string }
    rollbackEnded: { job: Job; report: readonly Text[] }
  }
}

/** Saving a changed chunk costs the tick a millisecond or two. */
const MAX_CHUNKS_PER_TICK = 4

const nextStepIn = attachment((_: Game) => ({ isAskedFor: false, lastNotice: '' }))

export function startJob(game: Game, order: Order): Job {
  // A rollback leaves alone what the player does from now on. An undo takes in all that its rollback will have done.
  const cursor = order.kind === 'rollback' ? historyIn(game).log.lastId + 1 : Number.MAX_SAFE_INTEGER
  const job = addJob(game, order, cursor)
  askForStep(game)
  return job
}

/**
 * Each step asks for the next, which is delivered after the next tick's commit. So a rollback goes on in a freeze, and a
 * sprint piles up no work. A step is committed whole, with its place in the job, so a kill loses nothing but time.
 */
export function runJobs(game: Game): void {
  // What the player poured would otherwise wash away again what is put back, until the rollback came to its source.
  // What they let fall would land after the rollback began, and so stay.
  for (const act of ['flowTurn', 'fallTurn'] as const)
    game.events.before(act, ({ by, cancel }) => {
      if (JOBS.of(game).some(({ state, target }) => state === 'running' && target === by)) cancel()
    })
  game.saves.keepWhile((uuid) => currentJob(game)?.target === uuid)
  game.events.on('rollbackDue', () => {
    const job = currentJob(game)
    if (job && !game.saves.holds(job.target)) return void fetchTarget(game, job)
    nextStepIn(game).isAskedFor = false
    if (!job) return
    JOBS.update(game, () => {
      const hasWorked = game.runSafely('a rollback', () => {
        if (step(game, job)) endJob(game, job, 'done')
      })
      if (!hasWorked) endJob(game, job, 'stopped')
    })
    askForStep(game)
  })
  askForStep(game)
}

export function endJob(game: Game, job: Job, state: 'done' | 'stopped'): void {
  JOBS.update(game, () => {
    job.state = state
    // Only the sums are of any more use.
    for (const lack of LACKS) job.outcome[lack] = { all: totalOf(job.outcome[lack]) }
  })
  if (!currentJob(game)) historyIn(game).tickets.releaseDownTo(0)
  const report = reportOf(game, job)
  const [by, target] = [game.players.get(job.by ?? ''), game.players.get(job.target)]
  if (by) for (const line of report) game.tell(by, line)
  if (target) mentionMail(game, target)
  game.events.emit('rollbackEnded', { job, report })
}

function askForStep(game: Game): void {
  if (nextStepIn(game).isAskedFor || !currentJob(game)) return
  nextStepIn(game).isAskedFor = true
  game.events.emit('rollbackDue', {})
}

/** A job takes items back from its target, so in a network it waits until this server holds them. */
async function fetchTarget(game: Game, job: Job): Promise<void> {
  const next = nextStepIn(game)
  try {
    await game.saves.withPlayer(job.target, () => undefined)
  } catch (error) {
    const notice = `${capitalized(job.kind)} ${job.id} is waiting. ${(error as Error).message}`
    const by = game.players.get(job.by ?? '')
    if (notice !== next.lastNotice) {
      game.events.emit('rollbackWaiting', { notice })
      if (by) game.tell(by, colored('yellow', notice))
    }
    next.lastNotice = notice
  }
  next.isAskedFor = false
  askForStep(game)
}

/** Returns whether the job is done. */
function step(game: Game, job: Job): boolean {
  const { log, tickets } = historyIn(game)
  const budget = game.rules.history.undone_per_tick
  const actor = job.undoes === undefined ? job.target : rollbackActor(job.undoes)
  const entries = log.find({ kind: 'actor', actor }, job.cursor, budget)
  const isWanted = ({ isUndone, time, at }: Entry) => !isUndone && time >= job.since && covers(job, at)
  tickets.holdAround(entries.filter(isWanted).map(({ at }) => at))

  const reversal = new Reversal(game, job)
  const chunks = new Set<number>()
  for (const entry of entries) {
    if (entry.time < job.since) return true
    if (isWanted(entry)) {
      const key = chunkKey(entry.at.x >> 4, entry.at.z >> 4)
      const isOpen = chunks.has(key) || (chunks.size < MAX_CHUNKS_PER_TICK && game.island.isLoadedAround(entry.at))
      if (!isOpen) return false
      chunks.add(key)
      reversal.reverse(entry)
    }
    job.cursor = entry.id
  }
  return entries.length < budget
}

function covers({ square }: Job, { x, z }: Point): boolean {
  return !square || Math.max(Math.abs(x - square.x), Math.abs(z - square.z)) <= square.radius
}
