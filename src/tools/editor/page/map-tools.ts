import type { Spot } from '../../../plugin/web/page/api.js'
import { button, byId, setText } from '../../../plugin/web/page/dom.js'
import { spotAt } from '../../../plugin/web/page/geo.js'
import type { DraftZone } from './api.js'
import { Areas } from './areas.js'
import { giveBiome, wordsOf, zoneIn } from './edits.js'
import { attempt, toast } from './notices.js'
import { RegionHandles } from './region-handles.js'
import { fetchPlace, fetchStandingSpot } from './requests.js'
import type { Workbench } from './workbench.js'

type ToolName = 'choose' | 'biome' | 'area' | 'guardian'

interface Tool {
  readonly label: string
  readonly hint: string
  readonly suits: (zone: DraftZone) => boolean
}

const TOOLS: Record<ToolName, Tool> = {
  choose: { label: 'Choose', hint: 'Click a zone to edit it. Drag a guardian to move it.', suits: () => true },
  biome: { label: 'Give biome', hint: 'Click the land whose biome this zone should have.', suits: ({ cave }) => !cave },
  area: { label: 'Draw area', hint: 'Click each corner, and then the first again.', suits: ({ cave }) => !cave },
  guardian: {
    label: 'Place guardian',
    hint: 'Click where it should stand.',
    suits: ({ guardian }) => Boolean(guardian),
  },
}

/** What a click on the map does, and the handles of the chosen zone. */
export class Tools {
  private inUse: ToolName = 'choose'
  private readonly areas: Areas
  private readonly buttons = Object.entries(TOOLS).map(([name, { label }]) => ({
    name: name as ToolName,
    control: button('layer', () => this.use(name as ToolName), label),
  }))

  constructor(
    map: L.Map,
    private readonly bench: Workbench,
    private readonly onUse: () => void,
  ) {
    // The click that closes an area must not choose a zone too.
    this.areas = new Areas(map, bench, () => setTimeout(() => this.use('choose')))
    const handles = new RegionHandles(map, bench)
    let hasWorld = false
    bench.on(['edited', 'typed', 'chosen'], () => {
      this.areas.show()
      handles.show()
      this.show()
    })
    bench.on(['previewed'], () => {
      if (!hasWorld) handles.show()
      hasWorld = bench.outcome !== undefined
    })
    bench.on(['chosen'], () => this.switchTo('choose'))
    map.on('click', ({ latlng }) => attempt('Nothing was changed', () => this.click(spotAt(latlng))))
    document.addEventListener('keydown', ({ key }) => key === 'Escape' && this.switchTo('choose'))
    byId('tools').append(...this.buttons.map(({ control }) => control))
    this.show()
  }

  use(name: ToolName): void {
    this.switchTo(name)
    this.onUse()
  }

  /** The server works out the height. */
  async placeGuardian(id: string, spot: Spot): Promise<void> {
    const { bench } = this
    const { edition } = bench.outcome!.map
    const { x, y, z } = await fetchStandingSpot({ ...spot, edition, zone: id })
    bench.edit((draft) => {
      const { guardian } = zoneIn(draft, id) ?? {}
      if (guardian) guardian.at = [x, y, z]
    })
    bench.choose(id)
  }

  private switchTo(name: ToolName): void {
    this.inUse = name
    this.areas.setDrawing(name === 'area')
    this.show()
  }

  private show(): void {
    const { zone } = this.bench
    const isUsable = (name: ToolName) => name === 'choose' || (zone !== undefined && TOOLS[name].suits(zone))
    if (!isUsable(this.inUse)) return this.switchTo('choose')
    for (const { name, control } of this.buttons) {
      control.disabled = !isUsable(name)
      control.ariaPressed = String(name === this.inUse)
    }
    byId('stage').dataset.tool = this.inUse
    setText(byId('hint'), TOOLS[this.inUse].hint)
  }

  private async click(spot: Spot): Promise<void> {
    const { bench, inUse } = this
    const { outcome, zoneId } = bench
    if (!outcome || inUse === 'area') return
    if (inUse === 'guardian') return this.placeGuardian(zoneId!, spot)
    const { edition, bounds } = outcome.map
    if (!L.bounds([bounds.minX, bounds.minZ], [bounds.maxX - 1, bounds.maxZ - 1]).contains([spot.x, spot.z])) return
    const cave = bench.zone?.cave ? zoneId : undefined
    const { zone: owner, biome } = await fetchPlace({ ...spot, edition, cave })
    if (bench.zoneId !== zoneId) return
    if (inUse === 'choose') bench.choose(owner)
    else this.give(biome)
  }

  private give(biome: string): void {
    const { bench } = this
    bench.edit((draft, zone) => giveBiome(draft, bench.saved, zone, biome))
    const { name, region } = bench.zone!
    toast('good', `${name} ${region ? 'shares' : 'has'} the biome ${wordsOf(biome).toLowerCase()}`)
  }
}
