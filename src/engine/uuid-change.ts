import type { Game } from './game'

/** Gives all that the live world holds for one UUID to another. Neither may be online, and `to` must be new to it. */
export function changeUuid(game: Game, from: string, to: string): void {
  const { guardians, mail, parties, runs, players } = game
  if (players.has(from) || players.has(to)) throw new Error(`${from} cannot become ${to} while either is online`)
  for (const byUuid of [mail, guardians.beatenBy, guardians.waits.byWinner]) moveKey<unknown>(byUuid, from, to)
  for (const { mobs: mobs, groundItems } of game.worlds) {
    for (const { contributions } of mobs) moveKey(contributions, from, to)
    for (const item of groundItems) if (item.thrower === from) item.thrower = to
  }
  parties.changeUuid(from, to)
  runs.changeUuid(from, to)
  game.mustSave = true
}

function moveKey<Value>(map: Map<string, Value>, from: string, to: string): void {
  const value = map.get(from)
  if (map.delete(from)) map.set(to, value!)
}
