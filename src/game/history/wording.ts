import { formatBlock } from '../../core/geometry'
import { formatDuration, HOUR, MS_PER_TICK } from '../../core/time'
import { accountOf } from '../../engine/accounts'
import type { Game } from '../../engine/game'
import { commandLink, listStacks } from '../../engine/wording'
import { registry } from '../../minecraft/registry'
import { colored, type Text } from '../../minecraft/text'
import { type Counts, isNone, negated, stacksOf } from './counts'
import { kindOfDetail } from './details'
import { type BlockChange, type Entry, isReversal, nameIn } from './entry'
import { type Job, totalOf } from './jobs'

const DAY = 24 * HOUR

/** What is said of a block that is gone, or has come, by the change's cause. */
const VERBS: Record<string, string> = {
  place: 'placed',
  break: 'broke',
  collapse: 'brought down',
  decay: 'withered',
  sprout: 'grew',
  wash: 'washed away',
  burn: 'burned',
}

/** Such as `5m ago  Ada broke Stone at 40 63 8`. */
export function describeEntry(game: Game, entry: Entry): Text {
  const place = formatBlock(entry.at)
  return [
    colored('gray', `${ago(game, entry.time)} `),
    actorOf(game, entry),
    ` ${describeDeed(game, entry)} at `,
    { ...commandLink(`/cs history block ${place}`), text: place },
    entry.isUndone ? colored('gray', ' (undone)') : '',
  ]
}

/** Such as `Rollback 3, of Ada`. */
export function titleOf(game: Game, { id, kind, target, undoes }: Job): string {
  const { name } = accountOf(game, target)
  return kind === 'rollback' ? `Rollback ${id}, of ${name}` : `The undo of rollback ${undoes!}, of ${name}`
}

/** What a job has done so far, and what it could not do. */
export function reportOf(game: Game, job: Job): Text[] {
  const { blocks, items, spent, unpaid, kept, missing, noRoom, traded } = job.outcome
  const state = { running: 'is running', done: 'is done', stopped: 'was stopped' }[job.state]
  const unless = (lacking: Counts, words: (list: string) => string) =>
    isNone(lacking) ? [] : [colored('yellow', words(listStacks(game, stacksOf(lacking))))]
  const canBeUndone = job.kind === 'rollback' && job.state !== 'running' && blocks + items > 0
  return [
    [
      `${titleOf(game, job)}, ${state}: ${many(blocks, 'block change')} undone, ${many(items, 'item')} moved back`,
      canBeUndone ? ['. To undo it: ', commandLink(`/cs undo ${job.id}`)] : '',
    ],
    ...unless(totalOf(missing), (list) => `Not found: ${list}`),
    ...unless(traded, (list) => `Traded away, and left with whoever got them: ${list}`),
    ...unless(totalOf(noRoom), (list) => `Not moved, since the container is full, gone or another's now: ${list}`),
    ...unless(
      unpaid,
      (list) => `Drops not found: ${list}. So ${many(spent, 'block')} that came back will drop nothing`,
    ),
    ...(kept > 0
      ? [colored('yellow', `Left alone: ${many(kept, 'block')} changed since, or holding others' things`)]
      : []),
  ]
}

export function ago(game: Game, time: number): string {
  const ticks = Math.max(0, Math.floor((game.wallClock() - time) / MS_PER_TICK))
  return `${ticks < 2 * DAY ? formatDuration(ticks) : `${Math.floor(ticks / DAY)}d`} ago`
}

function actorOf(game: Game, entry: Entry): Text {
  const { actor, action } = entry
  if (actor === undefined) return 'The server'
  if (isReversal(entry)) return colored('gold', action === 'undo' ? 'An undo' : `Rollback ${actor.slice(1)}`)
  const { name } = accountOf(game, actor)
  return { text: name, color: 'yellow', click: `/cs history player ${name}` }
}

function describeDeed(game: Game, entry: Entry): string {
  const { block, detail, action } = entry
  if (detail) return kindOfDetail(game, detail).describe(game, detail, action)
  return block ? describeChange(entry, block) : describeMove(game, entry)
}

function describeChange({ action }: Entry, { before, after }: BlockChange): string {
  const [was, is] = [blockTitle(before), blockTitle(after)]
  const isGone = /^(air|water)$/.test(nameIn(after))
  if (action === 'fall') return `made ${isGone ? `${was} fall` : `${is} land`}`
  if (action === 'pour') return was === is ? `poured water into ${is}` : `poured ${is}`
  if (action === 'scoop') return was === is ? `scooped the water out of ${was}` : `scooped up ${was}`
  if (action === 'flow') return was === is ? `flooded ${is}` : `let ${is} in`
  if (action === 'harden') return `made ${before.includes('concrete') ? was : 'lava'} harden into ${is}`
  if (action === 'melt') return `left ${is} where ice was`
  if (action === 'burn_out') return `let ${was} burn out`
  if (action === 'use' && nameIn(after).endsWith('fire') && was !== is) return `lit ${is}`
  if (Object.hasOwn(VERBS, action)) return `${VERBS[action]!} ${isGone ? was : is}`
  if (was === is) return `${action === 'use' ? 'used' : 'changed'} ${is}`
  return `changed ${was} to ${is}`
}

function describeMove(game: Game, { action, items }: Entry): string {
  const [put, taken] = [items, negated(items)].map((each) => listStacks(game, stacksOf(each)))
  if (action === 'trade') return `gave ${taken || 'no items'} for ${put || 'no items'} in a trade`
  if (action === 'spill') return `spilled ${taken!} from the container`
  if (action === 'pickup') return `picked up ${taken!}, spilled from the container`
  if (put && taken) return `swapped ${put} for ${taken} in the container`
  return put ? `put ${put} in the container` : `took ${taken!} from the container`
}

const blockTitle = (description: string): string =>
  registry.blocksByName[nameIn(description)]?.displayName ?? nameIn(description)

const many = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`
