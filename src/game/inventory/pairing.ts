/** Gives each need an offer of its own that suits it, in the order of the needs. Undefined if there is no way. */
export function pairUp<Need, Offer>(
  needs: readonly Need[],
  offers: readonly Offer[],
  suits: (need: Need, offer: Offer) => boolean,
): Offer[] | undefined {
  const takenBy = new Array<number | undefined>(offers.length)
  // A need may take an offer from another that can make do with something else.
  const satisfy = (need: number, asked: Set<number>): boolean =>
    offers.some((offer, index) => {
      if (asked.has(index) || !suits(needs[need]!, offer)) return false
      asked.add(index)
      const holder = takenBy[index]
      if (holder !== undefined && !satisfy(holder, asked)) return false
      takenBy[index] = need
      return true
    })
  if (!needs.every((_, need) => satisfy(need, new Set()))) return undefined
  return needs.map((_, need) => offers[takenBy.indexOf(need)]!)
}
