import type { z } from 'zod'
import { sumOf } from '../../core/collections'
import { type FloorSpec, floorSpec, openCounts, rungsOf } from './ladder'
import type { RaidBiome, Raids, Theme } from './raids-schema'
import { CLEARING, type Complain, checkGuards } from './room'
import { checkTutorialDrawing } from './tutorial-drawing'
import { checkTutorialRoom } from './tutorial-fit'

/** A share of the map. */
const MAX_COVER = 0.4
/** A share of the floor outside the zones and the vault. */
const MAX_OCCUPIED = 0.2
/** The share of the unsafe ground round a box that is on the map, since boxes keep to the edges. */
const REACH_ON_MAP = 0.75

/** Refuses at load what would leave a floor without room for all that belongs on it. */
export function checkRaidsFit(raids: Raids, context: z.RefinementCtx): void {
  const said = new Set<string>()
  const complain: Complain = (path, message) => {
    if (!said.has(path.join())) context.addIssue({ code: 'custom', path, message })
    said.add(path.join())
  }
  if (raids.biomes.length !== raids.ladder.sizes.length) {
    return complain(
      ['biomes'],
      `the ladder has ${raids.ladder.sizes.length} biomes, but ${raids.biomes.length} recipes are given`,
    )
  }
  for (const rung of rungsOf(raids)) {
    const spec = floorSpec(raids, rung)
    if (checkBoxes(raids, spec, complain)) checkRecipe(raids, spec, complain)
  }
  const isLadderSound = said.size === 0
  const isDrawnWell = checkTutorialDrawing(raids.tutorial, complain)
  // What is wrong with every floor is not also blamed on the tutorial.
  if (isLadderSound && isDrawnWell) checkTutorialRoom(raids, complain)
}

/** The last box must have a place left, even if each earlier one ruled out as many as it can. */
function checkBoxes({ generation }: Raids, spec: FloorSpec, complain: Complain): boolean {
  const { size, halfWidth, halfHeight, zones, vaultSize } = spec
  const hasPlace = (across: number, down: number, earlier: number) => {
    const centres = (half: number) => Math.max(0, size - 2 * (1 + generation.border_gap + half))
    const ruledOut = (half: number, other: number) => 2 * (half + other + generation.box_gap) + 1
    return centres(across) * centres(down) > earlier * ruledOut(across, halfWidth) * ruledOut(down, halfHeight)
  }
  const vaultHalf = (vaultSize - 1) / 2
  const vaultFits = vaultSize === 0 || hasPlace(vaultHalf, vaultHalf, zones.length)
  if (vaultFits && hasPlace(halfWidth, halfHeight, zones.length - 1)) return true
  const contents = `${zones.length} zones of ${2 * halfWidth + 1}x${2 * halfHeight + 1}${vaultSize > 0 ? ' and a vault' : ''}`
  complain(['ladder', 'sizes', spec.biome, spec.floor - 1], `${mapOf(spec)} cannot always fit ${contents}`)
  return false
}

function checkRecipe(raids: Raids, spec: FloorSpec, complain: Complain): void {
  const { generation, population } = raids
  const recipe = raids.biomes[spec.biome]!
  const kinds = ['wall_clusters', 'bush_lines', 'bush_clusters'] as const
  const cover = sumOf(kinds, (kind) => recipe.cover[kind] * generation.cover_tiles[kind][1])
  if (cover > MAX_COVER) {
    const message = `this could cover ${Math.round(cover * 100)}% of the map; at most ${MAX_COVER * 100}% fits`
    return complain(['biomes', spec.biome, 'cover'], message)
  }

  const [width, height] = [2 * spec.halfWidth + 1, 2 * spec.halfHeight + 1]
  const floor = Math.min(...recipe.themes.map((theme) => leastFloor(raids, theme, width, height)))
  for (const { tier } of spec.zones) checkGuards(raids, tier, width * height, floor, 'zone', complain)
  const boxes = spec.zones.map(() => ({ width, height }))
  if (spec.vaultSize > 0) {
    checkGuards(raids, 'legendary', (spec.vaultSize - 2) ** 2, (spec.vaultSize - 2) ** 2, 'vault', complain)
    boxes.push({ width: spec.vaultSize, height: spec.vaultSize })
  }

  const inside = (spec.size - 2) ** 2
  const open = (inside - sumOf(boxes, (box) => box.width * box.height)) * (1 - cover)
  if (!checkCrowding(raids, spec, open, complain)) return
  // An estimate: a floor that turns out to have no start is rolled again.
  const reach = population.safe_start
  const unsafe = boxes.map(
    ({ width, height }) => width * height + 2 * reach * (width + height - 2) + Math.PI * reach ** 2,
  )
  const safe = unsafe.reduce(
    (left, area) => left * Math.max(0, 1 - (area * REACH_ON_MAP) / inside),
    inside * (1 - cover),
  )
  if (safe < CLEARING) {
    complain(['population', 'safe_start'], `${mapOf(spec)} may have no start that is ${reach} tiles from every enemy`)
  }
}

/** The floor tiles that a theme's carve is sure to leave. */
function leastFloor({ themes }: Raids, theme: Theme, width: number, height: number): number {
  const { graveyard, witchs_swamp, ruins, village } = themes
  const least: Record<Theme, number> = {
    graveyard: width * height - 2 * graveyard.graves - graveyard.bushes,
    witchs_swamp: Math.min(width, witchs_swamp.clearing) * Math.min(height, witchs_swamp.clearing),
    church: (width - 2) * (height - 2) - ((width - 5) * (height - 5)) / 2,
    ruins: width * height - ruins.segments * ruins.segment_length[1],
    village: width * height - 3 * village.segments,
  }
  return Math.max(CLEARING, least[theme])
}

function checkCrowding(raids: Raids, spec: FloorSpec, open: number, complain: Complain): boolean {
  const counts = openCounts(raids, spec)
  const inRecipe = (key: keyof RaidBiome) => ['biomes', spec.biome, key]
  const exitsAt = raids.biomes[spec.biome]!.exit_portals ? inRecipe('exit_portals') : ['population', 'exit_portals']
  const wanted: [PropertyKey[], number][] = [
    [exitsAt, CLEARING * (counts.exits + counts.descents)],
    [inRecipe('tiles_per_roamer'), counts.roamers],
    [inRecipe('tiles_per_rival'), counts.rivals],
    [['population', 'tiles_per_chest'], CLEARING * counts.chests],
    [['population', 'tiles_per_ground_loot'], counts.groundLoot],
  ]
  const [total, room] = [sumOf(wanted, ([, tiles]) => tiles), Math.floor(open * MAX_OCCUPIED)]
  const [greediest] = wanted.sort(([, a], [, b]) => b - a)[0]!
  if (total > room)
    complain(greediest, `portals, enemies and loot need ${total} tiles, but ${mapOf(spec)} has room for ${room}`)
  return total <= room
}

const mapOf = ({ size }: FloorSpec): string => `a map of ${size}x${size}`
