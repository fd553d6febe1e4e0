import { button, byId, type Child, element } from '../../../plugin/web/page/dom.js'
import type { Trouble } from './connection.js'
import { Refusal } from './requests.js'

const TROUBLES: Record<Trouble['kind'], string> = {
  silence: 'The editor does not answer. Your edits are kept in this browser, and you can save them once it is back.',
  locked: 'Open the link that the console printed when the editor last started. Unsaved edits will still be there.',
  conflict: 'The files have changed on the disk since you opened them, so nothing is saved yet.',
  unreadable: 'The files on the disk have errors. Mend them by hand, and this page goes on.',
}

const TOAST_MS = 8000

let toastTimer: number | undefined

/** A bar across the page, for as long as the trouble lasts. */
export function showTrouble(trouble: Trouble | undefined, ...actions: Child[]): void {
  const detail = trouble?.detail && element('pre', '', trouble.detail)
  const notice = trouble && element('div', trouble.kind, element('p', '', TROUBLES[trouble.kind]), detail, ...actions)
  byId('trouble').replaceChildren(notice ?? '')
}

/** A few lines that go by themselves. Bad news stays until it is closed. */
export function toast(mood: 'good' | 'bad', title: string, ...lines: string[]): void {
  const close = () => byId('toast').replaceChildren()
  const text = [element('b', '', title), ...lines.map((line) => element('p', '', line))]
  byId('toast').replaceChildren(element('div', mood, labelled('Close', button('remove', close, '×')), ...text))
  clearTimeout(toastTimer)
  if (mood === 'good') toastTimer = setTimeout(close, TOAST_MS)
}

/** Runs what a click asked for, and says so if it fails. */
export function attempt(failure: string, work: () => Promise<void>): void {
  work().catch((error: unknown) => {
    toast('bad', failure, ...(error instanceof Refusal ? error.message.split('\n') : ['The editor did not answer.']))
  })
}

/** For a control that shows no words of its own. */
export function labelled<Target extends HTMLElement>(label: string, target: Target): Target {
  target.ariaLabel = target.title = label
  return target
}
