import { button, element } from '../../../plugin/web/page/dom.js'
import { nameOf } from './choices.js'
import { pinLine, plainId, zoneIn } from './edits.js'
import { labelled } from './notices.js'
import { pick } from './picker.js'
import type { Workbench } from './workbench.js'

/** The lines that live in the chosen zone: those pinned to it, and those that the last preview dealt to it. */
export function speciesField(bench: Workbench): HTMLElement {
  const { draft, zone, zoneId, outcome } = bench
  const pins = Object.entries(draft.zones.species ?? {}).map(([line, home]) => ({ line: plainId(line), home }))
  const pinned = pins.filter(({ home }) => zoneIn(draft, home) === zone).map(({ line }) => line)
  const dealt = (outcome?.pools[zoneId!] ?? []).filter((id) => !pins.some(({ line }) => line === id))
  const name = (line: string) => nameOf(line, { refersTo: 'line' }, bench)
  const unpin = (line: string) =>
    labelled(
      `Unpin ${name(line)}`,
      button('remove', () => bench.edit((next) => pinLine(next, line, undefined)), '×'),
    )
  const chips = [
    ...pinned.map((line) => element('span', 'chip', name(line), unpin(line))),
    ...dealt.map((line) => labelled(`${name(line)} comes by its types`, element('span', 'chip dealt', name(line)))),
    labelled(
      'Pin a species',
      button('add', () => void pinAnother(bench), '+ Pin'),
    ),
  ]
  return element(
    'div',
    'field block',
    element('span', 'label', 'Lives here'),
    element('div', 'control chips', ...chips),
  )
}

async function pinAnother(bench: Workbench): Promise<void> {
  const pools = Object.entries(bench.outcome?.pools ?? {})
  const choices = bench.opened.choices.line!.map((choice) => {
    const home = zoneIn(bench.draft, pools.find(([, lines]) => lines.includes(choice.id))?.[0])
    return { ...choice, hint: [choice.hint, home?.name].filter(Boolean).join(' · ') }
  })
  const line = await pick('Pin a species here', choices)
  if (line !== undefined) bench.edit((draft, zone) => pinLine(draft, line, zone))
}
