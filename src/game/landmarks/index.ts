import { attachment } from '../../core/attachment'
import { offset } from '../../core/geometry'
import { SECOND } from '../../core/time'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import type { Stack } from '../../engine/items/inventory'
import { addPlayerSystem } from '../../engine/systems'
import { colored } from '../../minecraft/text'
import type { BuiltSite } from '../sites/site'
import { addSiteKind, builtSitesNear } from '../sites/sites'
import { hasLootFor, LOOTED, takeLoot } from './loot'
import { LANDMARKS } from './placing'
import { LOOT } from './shapes'
import { WAYS_IN } from './ways-in'

declare module '../../engine/events' {
  interface GameEvents {
    landmarkLooted: { player: Player; site: BuiltSite; loot: readonly Stack[] }
  }
}

const KINDS = [WAYS_IN, LANDMARKS]

/** From this near, a place is named, and its chest glitters for those who have yet to open it. */
const NOTICE = 10

const visitOf = attachment((_: Player) => ({ site: undefined as BuiltSite | undefined }))

/** Things to find, with loot that each player gets once, and the marks on the ways down to the caves. */
export function install(game: Game): void {
  game.saves.readAtLogin(LOOTED)
  for (const kind of KINDS) {
    addSiteKind(game, kind, {
      use(player, site, mark) {
        if (mark === LOOT) takeLoot(game, player, site)
        return mark === LOOT
      },
    })
  }
  addPlayerSystem(game, 'players', 'sites', pointOut)
}

function pointOut(game: Game, player: Player): void {
  const { world } = player
  if (world !== game.island || !game.every(SECOND, player)) return
  const site = builtSitesNear(game, player, NOTICE).find(({ kind }) => KINDS.some(({ id }) => id === kind))
  if (site && site !== visitOf(player).site) game.actionBar(player, colored('gold', site.label))
  visitOf(player).site = site
  if (!site || !hasLootFor(player, site)) return
  const at = site.built.marks.filter(({ name }) => name === LOOT).map((chest) => offset(chest.at, 0.5, 1, 0.5))
  game.events.emit('particles', {
    world,
    at: at.slice(0, 1),
    name: 'happy_villager',
    count: 5,
    spread: 0.4,
    to: player,
  })
}
