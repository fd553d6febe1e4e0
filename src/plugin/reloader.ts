import { describeChanges } from '../content/changes'
import type { Content } from '../content/content'
import { currentId } from '../content/renames'
import type { Game } from '../engine/game'
import { type SpawnPools, spawnPoolsOf } from '../game/creatures/spawner'
import { auditOf } from '../game/people/shop/audit'
import { CELL, type LayoutData, type ZoneLayout } from '../zones/layout'
import { progressionFaults } from '../zones/progression-faults'
import { layoutFingerprint } from '../zones/tagging/build-layout'
import type { History } from '../zones/tagging/sites/find-sites'
import type { WorldStore } from './store/world-store'
import { describeGuardianMoves, isOutdated, storedLandOf } from './stored-layout'

/** Where new content comes from. */
export interface ContentSupply {
  /** Throws a `UserError` that lists what is wrong. */
  load(): Content
  /** Tags the world off the tick. */
  tag(content: Content, history: Required<History>): Promise<LayoutData>
}

/** Swaps new content into a running game, all at once or not at all. */
export class Reloader {
  private latest: Promise<unknown> = Promise.resolve()

  constructor(
    private readonly game: Game,
    private readonly store: WorldStore,
    private readonly supply: ContentSupply,
    private readonly save: () => void,
  ) {}

  /** Resolves with what changed. Reloads take turns, so that the last edit always wins. */
  reload(onTagging: () => void): Promise<string[]> {
    const turn = this.latest.then(() => this.swap(onTagging))
    this.latest = turn.catch(() => undefined)
    return turn
  }

  private async swap(onTagging: () => void): Promise<string[]> {
    const { game } = this
    const [before, content] = [game.layout, this.supply.load()]
    const changes = describeChanges(game.content, content)
    let layout = before.data
    const hasNewRules = layoutFingerprint(content) !== layout.fingerprint
    // Homes are looked for only in what is saved.
    this.save()
    const land = storedLandOf(this.store)
    if (isOutdated(layout, content, land)) {
      if (hasNewRules) onTagging()
      layout = await this.supply.tag(content, { sites: layout.sites, land })
      this.store.saveLayout(layout)
    }
    if (changes.length === 0 && layout === before.data) return []
    const oldPools = spawnPoolsOf(game.content)
    game.reload(content, layout)
    const warnings = [
      ...layout.warnings,
      ...progressionFaults(content).map(({ message }) => message),
      ...auditOf(content).faults,
    ]
    return [
      ...changes,
      ...movedLines(oldPools, spawnPoolsOf(game.content)),
      ...(hasNewRules ? [describeRetagging(before, game.layout, content)] : []),
      ...describeGuardianMoves(before.data.sites, layout.sites, content),
      ...warnings.map((warning) => `Warning: ${warning}`),
    ]
  }
}

function movedLines(before: SpawnPools, after: SpawnPools): string[] {
  return [...after].flatMap(([zone, lines]) => {
    const newcomers = lines.filter(({ id }) => !before.get(zone)?.some((line) => line.id === id))
    return newcomers.length > 0 ? `Now spawning in ${zone}: ${newcomers.map(({ id }) => id).join(', ')}` : []
  })
}

function describeRetagging(before: ZoneLayout, after: ZoneLayout, { renames }: Content): string {
  let moved = 0
  for (let cell = 0; cell < after.data.zones.length; cell++) {
    if (after.zoneOfCell(cell).id !== currentId(renames.zone, before.zoneOfCell(cell).id)) moved++
  }
  return `Tagged the world again: ${(moved * CELL * CELL).toLocaleString('en')} square blocks changed zone`
}
