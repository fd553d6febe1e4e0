import { z } from 'zod'
import { currentId } from '../../content/renames'
import type { Zone } from '../../content/zones-schema'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import type { Stack } from '../../engine/items/inventory'
import { give, post } from '../../engine/items/mail'
import { savedStack } from '../../engine/items/saved-stack'
import { unionBy } from '../../engine/saving/merging'
import { parcel } from '../../engine/saving/parcels'
import { PLAYER_STATE, playtimeOf } from '../../engine/saving/player-state'
import { type DataOwner, playerData, worldData } from '../../engine/saving/saved-data'

/** The guardians that a player has beaten, each with its latest win. */
export const WINS = playerData({
  name: 'guardian_wins',
  schema: z
    .array(
      z.object({
        zone: z.string(),
        /** The player's own play time at which it is back for them. */
        backAt: z.number(),
        /** When it was won, on the scale of `RESETS`. A later reset ends the wait. */
        resets: z.int().default(0),
      }),
    )
    .default([]),
  followRenames(wins, renames) {
    for (const win of wins) win.zone = currentId(renames.zone, win.zone)
  },
  // The other world's waits were counted in its own play time.
  merge: (kept, other) =>
    unionBy(
      kept,
      other.map((win) => ({ ...win, backAt: 0 })),
      ({ zone }) => zone,
    ),
})

/**
 * When each zone's guardian was last reset for everyone, which reaches the offline without a look at each. It goes by the
 * wall clock, since a wait follows its player to other servers, but never backwards.
 */
export const RESETS = worldData({
  name: 'guardian_resets',
  schema: z.array(z.tuple([z.string(), z.int()])).default([]),
  followRenames(resets, renames) {
    for (const reset of resets) reset[0] = currentId(renames.zone, reset[0])
  },
})

const winTerms = z.object({ zone: z.string(), wait: z.number(), wonAt: z.int(), lastReset: z.int() })

type WinTerms = z.output<typeof winTerms>

const sendWin = parcel({
  name: 'guardian_win',
  schema: winTerms.extend({ drops: z.array(savedStack) }),
  open(owner, terms) {
    const { playtime } = PLAYER_STATE.of(owner)
    // They may have beaten it on another server meanwhile.
    if (waitLeft(owner, playtime, terms.zone, terms.lastReset) > 0) return
    post(owner, terms.drops)
    startWait(owner, playtime, terms)
  },
})

export const hasBeaten = (player: Player, { id }: Zone): boolean => WINS.of(player).some(({ zone }) => zone === id)

/** How much longer someone must play before a zone's guardian is back for them. They need not be online. */
export function waitOf(game: Game, uuid: string, { id }: Zone): number {
  return waitLeft(game.saves.player(uuid), playtimeOf(game, uuid), id, resetsOf(game, id))
}

export const noteWin = (game: Game, uuid: string, zone: Zone): void => awardWin(game, uuid, zone, [])

/** The drops and the wait go together, to a winner who may have logged out or gone to another server. */
export function awardWin(game: Game, uuid: string, { id }: Zone, drops: readonly Stack[]): void {
  const lastReset = resetsOf(game, id)
  const terms = {
    zone: id,
    wait: game.rules.guardians.respawn,
    wonAt: Math.max(lastReset, game.wallClock()),
    lastReset,
  }
  const player = game.players.get(uuid)
  if (!player) return sendWin(game.saves, uuid, { ...terms, drops: drops.map(({ item, count }) => ({ item, count })) })
  if (drops.length > 0) give(game, uuid, drops)
  startWait(player, player.playtime, terms)
}

export function endWait(player: Player, { id }: Zone): void {
  WINS.update(player, (wins) => {
    for (const win of wins) if (win.zone === id) win.backAt = 0
  })
}

export function endAllWaits(game: Game, { id }: Zone): void {
  RESETS.set(game, [...new Map(RESETS.of(game)).set(id, Math.max(resetsOf(game, id), game.wallClock()) + 1)])
}

function waitLeft(owner: DataOwner<'player'>, playtime: number, zoneId: string, lastReset: number): number {
  const win = WINS.of(owner).find(({ zone }) => zone === zoneId)
  return win && win.resets >= lastReset ? Math.max(0, win.backAt - playtime) : 0
}

function startWait(owner: DataOwner<'player'>, playtime: number, { zone, wait, wonAt }: WinTerms): void {
  const win = { zone, backAt: playtime + wait, resets: wonAt }
  WINS.update(owner, (wins) => {
    const earlier = wins.find((each) => each.zone === zone)
    if (earlier) Object.assign(earlier, win)
    else wins.push(win)
  })
}

const resetsOf = (game: Game, zoneId: string): number => RESETS.of(game).find(([id]) => id === zoneId)?.[1] ?? 0
