import type { Zone } from '../../content/zones-schema'
import { clamp } from '../../core/geometry'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { colored } from '../../minecraft/text'
import { somewhereIn } from '../sites/plots'
import type { Site, SiteKind } from '../sites/site'
import { drawStructure } from '../sites/sketch'
import { type Dungeon, dungeonsOf } from './dungeons'

/** What counts against a zone as the place of a gate, in levels. */
const MISFIT = { perLevelOutsideBand: 4, hazard: 8, perOtherGate: 6 }

/** An entrance for each raid biome and each stage, on the surface of a zone whose band suits it. */
export const GATES: SiteKind = {
  id: 'gate',
  sign: 'gate',
  plots(land) {
    const { content, layout } = land
    const zones = content.zones.filter((zone) => !zone.cave && zone.id !== content.sea_zone && layout.sitesOf(zone))
    const hosts: Zone[] = []
    return dungeonsOf(content).flatMap((dungeon) => {
      const [zone] = zones.toSorted((a, b) => misfit(a, dungeon, hosts) - misfit(b, dungeon, hosts))
      if (!zone) return []
      hosts.push(zone)
      const structure = () => drawStructure({ layers: content.travel.gate.layers, key: dungeon.materials })
      const label = `Gate of ${dungeon.name}`
      return somewhereIn(land, zone, dungeon.id).map((place) => ({ ...place, name: dungeon.id, label, structure }))
    })
  },
}

export function findGate(game: Game, player: Player, site: Site): void {
  const dungeon = dungeonBehind(game, site)
  if (!dungeon?.noteFound(player)) return
  game.events.emit('title', {
    to: player,
    title: colored('light_purple', dungeon.name),
    subtitle: 'You have found its gate',
  })
  game.playSound(player, 'block.end_portal_frame.fill')
  game.tell(player, colored('light_purple', `${dungeon.name} is open to you, here and from the camp.`))
}

export function useGate(game: Game, player: Player, site: Site): void {
  const dungeon = dungeonBehind(game, site)
  findGate(game, player, site)
  if (dungeon) dungeon.showMenu(game, player)
  else game.actionBar(player, 'This gate is sealed: the server no longer has what lay behind it')
}

const dungeonBehind = ({ content }: Game, { name }: Site): Dungeon | undefined =>
  dungeonsOf(content).find(({ id }) => id === name)

function misfit(zone: Zone, { level }: Dungeon, hosts: readonly Zone[]): number {
  const [low, high] = zone.levels
  return (
    Math.abs((low + high) / 2 - level) +
    Math.abs(clamp(level, low, high) - level) * MISFIT.perLevelOutsideBand +
    (zone.hazard ? MISFIT.hazard : 0) +
    hosts.filter((host) => host === zone).length * MISFIT.perOtherGate
  )
}
