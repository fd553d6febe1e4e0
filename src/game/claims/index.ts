import { addCommands } from '../../commands/dispatcher'
import type { Point } from '../../core/geometry'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { POSITION } from '../../engine/saving/player-state'
import { addPlayerSystem } from '../../engine/systems'
import { commandLink } from '../../engine/wording'
import type { World } from '../../engine/world/world'
import { colored } from '../../minecraft/text'
import { redrawBorders } from './borders'
import { CLAIM_COMMANDS } from './commands/claim'
import { STAFF_CLAIM_COMMANDS } from './commands/staff'
import { TRUST_COMMANDS } from './commands/trust'
import { addGuards, evictAll } from './guards'
import { addLapsing } from './lapsing'
import { addOldBeds } from './old-beds'
import { addOwning } from './owning'
import { CLAIMANT } from './planning'
import { type Claim, propertyIn } from './property'
import { guardedPartOf } from './public-ground'

declare module '../../engine/events' {
  interface GameEvents {
    /** An owned container, or half of an owned bed, is gone. Its `blockChanged` follows. */
    containerDisowned: { world: World; at: Point; owner: string }
  }
}

/** Land, containers and beds that only their owners and their owners' friends can touch. */
export function install(game: Game): void {
  const { events } = game
  game.saves.readAtLogin(CLAIMANT)
  addGuards(game)
  addOwning(game)
  addLapsing(game)
  addOldBeds(game)
  addPlayerSystem(game, 'players', 'claims', redrawBorders)
  events.during('uuidChanged', ({ from, to }) => propertyIn(game).changeUuid(from, to))
  events.during('playerEntering', ({ player }) => {
    // Play time follows a player from other servers, but a place is this island's own.
    CLAIMANT.of(player).isVeteran ??= player.playtime > 0 && POSITION.of(player) !== undefined
  })
  events.during('playerJoined', ({ player }) => {
    const claimant = CLAIMANT.of(player)
    if (claimant.news !== undefined) game.tell(player, colored('yellow', claimant.news))
    claimant.news = undefined
    warnOfOpenLand(game, player)
  })
  events.during('reloaded', () => {
    evictAll(game)
    for (const player of game.players.values()) warnOfOpenLand(game, player)
  })
  addCommands(game, [...CLAIM_COMMANDS, ...TRUST_COMMANDS, ...STAFF_CLAIM_COMMANDS])
}

function warnOfOpenLand(game: Game, player: Player): void {
  const isCut = (claim: Claim) => guardedPartOf(game, claim) !== claim.bounds
  if (!game.rules.claims.enabled || !propertyIn(game).claimsOf(player.uuid).some(isCut)) return
  const news = 'A guardian or the camp has moved onto a claim of yours, so some of that land is open to all. See '
  game.tell(player, colored('yellow', news), commandLink('/cs claim'))
}
