import { addCommands } from '../../commands/dispatcher'
import { isSamePoint } from '../../core/geometry'
import type { Game } from '../../engine/game'
import { addSystem } from '../../engine/systems'
import { builderIn } from './builder'
import { SITE_COMMANDS } from './commands'
import { protectSites } from './protection'
import type { BuiltSite } from './site'
import { siteAt, sitesIn } from './sites'

declare module '../../engine/events' {
  interface GameEvents {
    siteBuilt: { site: BuiltSite }
  }
}

/** Builds what other features want to stand on the island, where nobody has built or claimed, and keeps it standing. */
export function install(game: Game): void {
  const sites = sitesIn(game)
  protectSites(game)
  addCommands(game, SITE_COMMANDS)
  addSystem(game, 'blocks', 'sites', () => builderIn(game).tick())
  game.events.during('stopping', () => builderIn(game).abandon())
  game.events.during('reloaded', () => sites.followContent())
  game.events.before('blockClick', ({ player, at, cancel }) => {
    const site = player.world === game.island && player.canAct ? siteAt(game, at) : undefined
    const mark = site?.built.marks.find((each) => isSamePoint(each.at, at))?.name
    if (site && sites.kinds.get(site.kind)?.behaviour.use?.(player, site, mark)) cancel()
  })
}
