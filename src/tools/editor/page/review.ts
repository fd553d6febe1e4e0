import { button, byId, type Child, element } from '../../../plugin/web/page/dom.js'
import { formatPosition } from '../../../plugin/web/page/geo.js'
import type { GuardianMove, Outcome, Preview, Problem, Transfer } from './api.js'
import { zoneIn } from './edits.js'
import type { Workbench } from './workbench.js'

/** Says what saving would do. What it said last stays, faintly, until the next preview has come. */
export function showReview(bench: Workbench): void {
  const { preview } = bench
  byId('review').ariaBusy = String(!preview)
  if (preview) byId('findings').replaceChildren(...findingsOf(preview, bench).flatMap((part) => part || []))
}

function findingsOf({ problems, outcome }: Preview, bench: Workbench): Child[] {
  const named = (problem: Problem) => {
    const zone = zoneIn(bench.draft, problem.zone)
    return zone ? { ...problem, message: `${zone.name}: ${problem.message}` } : problem
  }
  const link = ({ zone, message }: Problem) => (zone ? button('link', () => bench.choose(zone), message) : message)
  if (!outcome) return [list('This cannot be saved', 'bad', problems.map(named).map(link))]
  const { faults, warnings, transfers, guardianMoves, movedLines, changes, writes } = outcome
  return [
    !bench.isEdited &&
      element('p', 'faint', 'Nothing yet. Each edit shows here first, and is saved only when you say.'),
    list(
      'Validate says',
      faults.length > 0 ? 'bad' : 'good',
      faults.length > 0 ? faults.map(link) : ['The content is valid'],
    ),
    list('Warnings', 'warning', warnings),
    list('Land that changes hands', 'hatched', transfers.map(transferOf)),
    list('Guardians', '', guardianMoves.map(moveOf)),
    list('Species that move', '', movedLines.map(transferOf)),
    list('Rules', 'faint', changes),
    list('Saving writes', 'faint', writes.map(writeOf)),
  ]
}

function list(title: string, className: string, entries: readonly Child[]): Child {
  const items = entries.map((entry) => element('li', '', entry))
  return items.length > 0 && element('section', '', element('h3', '', title), element('ul', className, ...items))
}

function transferOf({ what, from, to }: Transfer): HTMLElement {
  return element('div', '', element('b', '', what), element('p', 'faint', `from ${from} to ${to}`))
}

function moveOf({ zoneName, from, to, strayedInto, claims }: GuardianMove): HTMLElement {
  const [here, there] = [from, to].map((spot) => spot && formatPosition(spot))
  const move = !there
    ? `leaves ${here!}, and has no spot`
    : here
      ? `moves from ${here} to ${there}`
      : `stands at ${there}`
  const owners = [...new Set(claims.map(({ owner }) => owner))].join(', ')
  return element(
    'div',
    '',
    element('b', '', zoneName),
    element('p', 'faint', move),
    strayedInto && element('p', 'warning', `That is in ${strayedInto}.`),
    owners && element('p', 'bad', `Its ground takes in land claimed by ${owners}, which will be open to all.`),
  )
}

function writeOf({ file, isNew }: Outcome['writes'][number]): string {
  return isNew ? `A new ${file}, with only what differs from the shipped one` : `${file}, with its comments kept`
}
