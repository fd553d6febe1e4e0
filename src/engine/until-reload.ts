import type { ZoneLayout } from '../zones/layout'
import type { Game } from './game'

/** What follows from the content and the layout alone, worked out once after each reload. */
export function untilReload<Value>(compute: (game: Game) => Value): (game: Game) => Value {
  const values = new WeakMap<ZoneLayout, Value>()
  return (game) => {
    if (!values.has(game.layout)) values.set(game.layout, compute(game))
    return values.get(game.layout)!
  }
}
