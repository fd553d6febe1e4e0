/** The rank of a cell that is not a source. */
export const NO_SOURCE = 255

/**
 * For each cell of a flat grid, the source that is nearest in a straight line, or -1 if there is none. Ties go to the
 * lowest rank. This is Felzenszwalb and Huttenlocher's distance transform, which is exact and takes linear time.
 */
export function nearestSources(ranks: Uint8Array, width: number): Int32Array {
  const rows = ranks.length / width
  const nearest = new Int32Array(ranks.length)
  const costs = new Float64Array(ranks.length)
  for (let cell = 0; cell < ranks.length; cell++) {
    const isSource = ranks[cell] !== NO_SOURCE
    nearest[cell] = isSource ? cell : -1
    // Squared distances are whole numbers, so a fraction decides nothing but ties.
    costs[cell] = isSource ? ranks[cell]! / (NO_SOURCE + 1) : Infinity
  }
  const offers = emptyOffers(Math.max(width, rows))
  for (let column = 0; column < width; column++) spreadAlong(nearest, costs, offers, column, width, rows)
  for (let row = 0; row < rows; row++) spreadAlong(nearest, costs, offers, row * width, 1, width)
  return nearest
}

/** The sources as one line of the grid sees them. The cost of each along the line is a parabola, lowest at its place. */
type Offers = Record<'sources' | 'places' | 'lowest' | 'cheapestFrom', Float64Array>

function emptyOffers(length: number): Offers {
  const column = () => new Float64Array(length)
  return { sources: column(), places: column(), lowest: column(), cheapestFrom: column() }
}

function spreadAlong(
  nearest: Int32Array,
  costs: Float64Array,
  offers: Offers,
  first: number,
  stride: number,
  length: number,
): void {
  const { sources, places, lowest, cheapestFrom } = offers
  let last = -1
  for (let place = 0; place < length; place++) {
    const cost = costs[first + place * stride]!
    if (cost === Infinity) continue
    let from = -Infinity
    for (; last >= 0; last--) {
      const rival = places[last]!
      from = (cost + place * place - lowest[last]! - rival * rival) / (2 * (place - rival))
      if (from > cheapestFrom[last]!) break
    }
    sources[++last] = nearest[first + place * stride]!
    places[last] = place
    lowest[last] = cost
    cheapestFrom[last] = from
  }
  if (last < 0) return
  for (let place = 0, best = 0; place < length; place++) {
    while (best < last && cheapestFrom[best + 1]! < place) best++
    const away = place - places[best]!
    nearest[first + place * stride] = sources[best]!
    costs[first + place * stride] = lowest[best]! + away * away
  }
}
