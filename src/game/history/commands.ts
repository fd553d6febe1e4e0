import { integer, knownPlayer, ofAnyRank, optional, period, position } from '../../commands/arguments'
import { type Command, command, type Context, ensureNotOutranked } from '../../commands/command'
import { attachment } from '../../core/attachment'
import { blockOf, formatBlock, offset, type Point } from '../../core/geometry'
import { MS_PER_TICK } from '../../core/time'
import { UserError } from '../../core/user-error'
import { accountOf } from '../../engine/accounts'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { commandLink } from '../../engine/wording'
import { isFlowing } from '../../minecraft/fluids'
import { isTangible } from '../../minecraft/mining'
import { colored } from '../../minecraft/text'
import { courseTo } from '../fluids/course'
import { cellOf, type Filter } from './entry'
import { historyIn } from './history'
import { currentJob, type Job, JOBS, type Order } from './jobs'
import { endJob, startJob } from './rollbacks'
import { ago, describeEntry, reportOf, titleOf } from './wording'

const PAGE_LENGTH = 8
const NEAR = { usual: 8, most: 32 }
const MAX_ROLLBACK_RADIUS = 10_000
const MAX_LISTED_JOBS = 5
/** How far off a block can be picked by looking at it, and in what steps the line of sight is followed. */
const SIGHT = { reach: 16, step: 0.05 }

/** So many blocks of a stream, from its source on, are searched for what set it going. */
const STREAM_HEAD = 24

const who = 'moderator'
const nearRadius = optional(integer(0, NEAR.most))

/** The look-up that a player, or the console, can read on in. */
const readingOf = attachment((_: Player | Game): { next?: { filter: Filter; before: number } } => ({}))

export const HISTORY_COMMANDS: readonly Command[] = [
  command('cobblesurvival history', {
    who,
    help: 'Shows who changed the block that you are looking at',
    run: (context) => showBlock(context, blockInSight(onIsland(context))),
  }),
  command('cobblesurvival history block', {
    who,
    help: 'Shows who changed a block',
    args: { position },
    run: (context, values) => showBlock(context, blockOf(values.position)),
  }),
  command('cobblesurvival history near', {
    who,
    help: 'Shows what was changed round you, or round a position',
    args: { radius: nearRadius, position: optional(position) },
    run(context, { radius = NEAR.usual, position: at = onIsland(context) }) {
      const [from, to] = [cellOf(offset(at, -radius, 0, -radius)), cellOf(offset(at, radius, 0, radius))]
      showFirstPage(context, `near ${formatBlock(at)}`, { kind: 'area', from, to })
    },
  }),
  command('cobblesurvival history player', {
    who,
    help: 'Shows what a player changed',
    args: { player: ofAnyRank(knownPlayer) },
    run: (context, { player }) => showFirstPage(context, `of ${player.name}`, { kind: 'actor', actor: player.uuid }),
  }),
  command('cobblesurvival history more', {
    who,
    help: 'Shows the next page of history',
    run(context) {
      const { next } = readingOf(context.sender ?? context.game)
      if (!next) throw new UserError('There is no more to show')
      showPage(context, next.filter, next.before)
    },
  }),
  command('cobblesurvival rollback', {
    who,
    help: 'Undoes what a player did lately: everywhere, or round you, or round a position',
    args: {
      player: knownPlayer,
      time: period,
      radius: optional(integer(0, MAX_ROLLBACK_RADIUS)),
      position: optional(position),
    },
    run(context, { player, time, radius, position: at }) {
      const centre = radius === undefined ? undefined : blockOf(at ?? onIsland(context))
      const square = centre && { x: centre.x, z: centre.z, radius: radius! }
      const since = context.game.wallClock() - time * MS_PER_TICK
      begin(context, { kind: 'rollback', target: player.uuid, since, square })
    },
  }),
  command('cobblesurvival undo', {
    who,
    help: 'Undoes a rollback: by default your last',
    args: { rollback: optional(integer(1, Number.MAX_SAFE_INTEGER)) },
    run(context, { rollback: id }) {
      const rollback = JOBS.of(context.game).findLast(
        (job) => job.kind === 'rollback' && (id === undefined ? job.by === context.sender?.uuid : job.id === id),
      )
      if (!rollback)
        throw new UserError(`${id ? `There is no rollback ${id}` : 'You have made no rollback'}. See /cs rollbacks`)
      ensureMayOverrule(context, rollback)
      begin(context, { kind: 'undo', target: rollback.target, undoes: rollback.id, since: 0 })
    },
  }),
  command('cobblesurvival rollbacks', {
    who,
    help: 'Lists the latest rollbacks, and what they could not find',
    run({ game, reply }) {
      const jobs = JOBS.of(game).slice(-MAX_LISTED_JOBS)
      if (jobs.length === 0) reply('There has been no rollback')
      for (const job of jobs) {
        const [first = '', ...rest] = reportOf(game, job)
        const by = job.by === undefined ? 'the console' : accountOf(game, job.by).name
        reply(colored('gray', `${ago(game, job.orderedAt)}, by ${by}: `), first)
        for (const line of rest) reply(line)
      }
    },
  }),
  command('cobblesurvival rollbacks stop', {
    who,
    help: 'Stops the rollback that is running',
    run(context) {
      const job = currentJob(context.game)
      if (!job) throw new UserError('No rollback is running')
      ensureMayOverrule(context, job)
      endJob(context.game, job, 'stopped')
      context.reply(`Stopped. What it has done so far stays`)
    },
  }),
]

function showBlock(context: Context, at: Point): void {
  showFirstPage(context, `of the block at ${formatBlock(at)}`, { kind: 'block', at })
  if (isFlowing(context.game.island.blockHolding(at))) showStream(context, at)
}

/** Flowing water or lava has no entries of its own. */
function showStream({ game, reply }: Context, end: Point): void {
  const head = courseTo(game.island, end).slice(-STREAM_HEAD)
  const changes = head.flatMap((at) => historyIn(game).log.find({ kind: 'block', at }, Number.MAX_SAFE_INTEGER, 1))
  // What it washed away came of the pouring or the breach, and tells less.
  const [latest] = changes.filter(({ action }) => action !== 'wash' && action !== 'burn').sort((a, b) => b.id - a.id)
  reply(colored('gold', `It flows from ${formatBlock(head.at(-1)!)}${latest ? '. The last change up there:' : ''}`))
  if (latest) reply(describeEntry(game, latest))
}

function showFirstPage(context: Context, subject: string, filter: Filter): void {
  context.reply(colored('gold', `History ${subject}, newest first:`))
  showPage(context, filter, Number.MAX_SAFE_INTEGER)
}

function showPage({ game, sender, reply }: Context, filter: Filter, before: number): void {
  const found = historyIn(game).log.find(filter, before, PAGE_LENGTH + 1)
  const page = found.slice(0, PAGE_LENGTH)
  const next = found.length > page.length ? { filter, before: page.at(-1)!.id } : undefined
  readingOf(sender ?? game).next = next
  if (page.length === 0) reply(colored('gray', 'Nothing is recorded'))
  for (const entry of page) reply(describeEntry(game, entry))
  if (next) reply(colored('gray', 'For earlier changes: '), commandLink('/cs history more'))
}

function begin({ game, sender, reply }: Context, order: Order): void {
  const isBusy = currentJob(game) !== undefined
  const job = startJob(game, { ...order, by: sender?.uuid })
  reply(`${titleOf(game, job)}, ${isBusy ? 'waits for its turn' : 'has begun'}`)
}

function ensureMayOverrule(context: Context, { target, by }: Job): void {
  const accounts = [target, by].flatMap((uuid) => (uuid === undefined ? [] : accountOf(context.game, uuid)))
  ensureNotOutranked(context, accounts)
}

function onIsland(context: Context): Player {
  const { sender, game } = context
  if (!sender) throw new UserError('The console is nowhere, so give a position')
  if (sender.world !== game.island) throw new UserError('Only the island has a history. Give a position on it')
  return sender
}

function blockInSight({ world, eyes, facing }: Player): Point {
  for (let along = 0; along <= SIGHT.reach; along += SIGHT.step) {
    const at = blockOf(offset(eyes, facing.x * along, facing.y * along, facing.z * along))
    if (isTangible(world.blockHolding(at))) return at
  }
  throw new UserError('You are looking at no block. Try /cs history near')
}
