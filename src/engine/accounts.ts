import type { Player } from './entities/player'
import type { Game } from './game'

/** Someone who has played here, and may be offline. A `Player` is one. */
export interface Account {
  readonly uuid: string
  readonly name: string
}

/** Whoever plays, or last played, under this name, in any letter case. */
export function findAccount(game: Game, name: string): Account | undefined {
  const online = findOnline(game, name)
  if (online) return { uuid: online.uuid, name: online.name }
  // The store hears of a change of name only at the next commit.
  const uuid = game.saves.store.uuidsNamed(name).find((each) => !game.players.has(each))
  return uuid === undefined ? undefined : accountOf(game, uuid)
}

export function findOnline(game: Game, name: string): Player | undefined {
  return [...game.players.values()].find((player) => isNamed(player, name))
}

/** Where no name is known, the UUID stands in for it. */
export function accountOf(game: Game, uuid: string): Account {
  return { uuid, name: game.players.get(uuid)?.name ?? game.saves.store.nameOf(uuid) ?? uuid }
}

export function isNamed(someone: { readonly name: string }, name: string): boolean {
  return someone.name.toLowerCase() === name.toLowerCase()
}
