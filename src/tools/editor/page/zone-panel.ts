import { button, byId, type Child, element, tinted } from '../../../plugin/web/page/dom.js'
import type { DraftZone } from './api.js'
import { bandOf } from './choices.js'
import { addZone, plainId } from './edits.js'
import type { Tools } from './map-tools.js'
import { SchemaForm } from './schema-form.js'
import { speciesField } from './species-field.js'
import type { Workbench } from './workbench.js'
import { zoneForm } from './zone-form.js'

const WORLD_KEYS = ['start_zone', 'sea_zone', 'level_pressure']

/** The list of zones, or the form of the chosen one. */
export class ZonePanel {
  private readonly panel = byId('zones')
  private shownId: string | undefined
  /** Until the next drawing: another zone was chosen, rather than this one given another id. */
  private hasChosen = false
  private isPressed = false
  private isOutdated = false

  constructor(
    private readonly bench: Workbench,
    private readonly tools: Tools,
  ) {
    bench.on(['edited', 'chosen'], () => this.drawSoon())
    bench.on(['chosen'], () => (this.hasChosen = bench.zoneId !== this.shownId))
    bench.on(['previewed'], () => this.mark())
    // Pressing a button ends the typing in a box, which is an edit. The button must still be there for the release.
    document.addEventListener('pointerdown', () => (this.isPressed = true))
    for (const end of ['pointerup', 'pointercancel']) {
      document.addEventListener(end, () => {
        this.isPressed = false
        if (this.isOutdated) this.drawSoon()
      })
    }
    this.draw()
  }

  /** Later, so that a Tab has moved the focus by then. */
  private drawSoon(): void {
    this.isOutdated = true
    setTimeout(() => this.isOutdated && !this.isPressed && this.draw())
  }

  private draw(): void {
    const { bench, panel } = this
    const controls = () => [...panel.querySelectorAll<HTMLElement>('input, button, summary')]
    const focused = controls().indexOf(document.activeElement as HTMLElement)
    const isOtherPage = this.hasChosen || !bench.zoneId !== !this.shownId
    const parts = bench.zone ? zoneForm(bench, this.tools) : this.list()
    panel.replaceChildren(...parts.flatMap((part) => part || []))
    if (isOtherPage) panel.scrollTop = 0
    if (focused >= 0) controls()[isOtherPage ? 0 : focused]?.focus({ preventScroll: true })
    this.isOutdated = this.hasChosen = false
    this.shownId = bench.zoneId
    this.mark()
  }

  private list(): Child[] {
    const { bench } = this
    const rows = new SchemaForm(bench, ({ zones }) => zones).rows(bench.opened.schemas.zones, WORLD_KEYS)
    return [
      element(
        'header',
        'spread',
        element('h2', '', 'Zones'),
        button('plain', () => this.add(), '+ Add a zone'),
      ),
      element('nav', '', ...bench.draft.zones.zones.map((zone) => this.row(zone))),
      element('section', '', element('h3', '', 'The whole world'), ...rows),
    ]
  }

  private row({ id, name, levels, cave }: DraftZone): HTMLElement {
    const swatch = element('i', cave ? 'swatch cave' : 'swatch')
    const texts = [element('span', 'name', name), element('span', 'faint', bandOf(levels))]
    const row = button('row', () => this.bench.choose(id), swatch, ...texts)
    row.dataset.zone = plainId(id)
    return row
  }

  private add(): void {
    const { bench } = this
    bench.edit((draft) => addZone(draft, bench.saved))
    bench.choose(bench.draft.zones.zones.at(-1)!.id)
    this.tools.use('biome')
  }

  /** Shows what the preview says, and leaves the controls alone, since one may be in use. */
  private mark(): void {
    const { bench, panel } = this
    const { preview, outcome, zoneId } = bench
    const problems = [...(preview?.problems ?? []), ...(preview?.outcome?.faults ?? [])]
    const colorOf = (zone?: string) => outcome?.map.zones.find(({ id }) => id === zone)?.color ?? ''
    for (const row of panel.querySelectorAll<HTMLElement>('.row')) {
      const isWrong = problems.some(({ zone }) => zone === row.dataset.zone)
      tinted(row, colorOf(row.dataset.zone)).classList.toggle('wrong', isWrong)
    }
    for (const field of panel.querySelectorAll<HTMLElement>('section > .field')) {
      const isWrong = problems.some(({ zone, key }) => zone === zoneId && key === field.dataset.key)
      field.classList.toggle('wrong', isWrong)
    }
    tinted(panel, colorOf(zoneId))
    const [shown, species] = [panel.querySelector('.species'), bench.zone && speciesField(bench)]
    if (species && !this.isPressed && !species.isEqualNode(shown?.firstChild ?? null)) shown?.replaceChildren(species)
  }
}
