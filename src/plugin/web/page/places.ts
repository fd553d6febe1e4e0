import type { Place, Spot } from './api.js'
import { fetchPlace } from './requests.js'

/** What is at the chosen spot. An answer holds for one edition and one layer, and a failed question is put again. */
export class Places {
  private latest: { readonly key: string; place?: Place } | undefined

  constructor(private readonly onAnswer: () => void) {}

  /** Undefined until the server has answered. */
  at(spot: Spot, cave: string | undefined, edition: string): Place | undefined {
    const key = [spot.x, spot.z, cave, edition].join()
    if (this.latest?.key === key) return this.latest.place
    const question: Places['latest'] = (this.latest = { key })
    void fetchPlace(spot, cave).then((place) => {
      if (this.latest !== question) return
      this.latest = place && { key, place }
      if (place) this.onAnswer()
    })
    return undefined
  }
}
