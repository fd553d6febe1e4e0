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
  for (let column = 0; column < width; column++) spreadAlong(nearest, costs, column, width, rows)
  for (let row = 0; row < rows; row++) spreadAlong(nearest, costs, row * width, 1, width)
  return nearest
}

/** A source as one line of the grid sees it. Its cost along the line is a parabola, lowest at `place`. */
interface Offer {
  readonly source: number
  readonly place: number
  readonly cost: number
  readonly cheapestFrom: number
}

function spreadAlong(nearest: Int32Array, costs: Float64Array, first: number, stride: number, length: number): void {
  const offers: Offer[] = []
  for (let place = 0; place < length; place++) {
    const cost = costs[first + place * stride]!
    if (cost === Infinity) continue
    let cheapestFrom = -Infinity
    while (offers.length > 0) {
      const rival = offers[offers.length - 1]!
      cheapestFrom = (cost + place ** 2 - rival.cost - rival.place ** 2) / (2 * (place - rival.place))
      if (cheapestFrom > rival.cheapestFrom) break
      offers.pop()
    }
    offers.push({ source: nearest[first + place * stride]!, place, cost, cheapestFrom })
  }
  if (offers.length === 0) return
  for (let place = 0, current = 0; place < length; place++) {
    while (current + 1 < offers.length && offers[current + 1]!.cheapestFrom < place) current++
    const offer = offers[current]!
    nearest[first + place * stride] = offer.source
    costs[first + place * stride] = offer.cost + (place - offer.place) ** 2
  }
}
