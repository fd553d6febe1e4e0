import type { Live, LiveClaim, LiveSite, MapInfo } from './api.js'
import type { Guide } from './guide-api.js'
import { fetchClaims, fetchGuide, fetchLive, fetchMap, fetchSites, sleep } from './requests.js'

/** All that the server has told the page. */
export interface Facts {
  readonly info: MapInfo
  readonly guide: Guide
  readonly live: Live
  readonly claims: readonly LiveClaim[]
  readonly sites: readonly LiveSite[]
}

const POLL_MS = { live: 1000, land: 5000, edition: 200 }
const RETRY_MS = 2000

/** Keeps asking the server. Each question has a loop of its own, so that a slow answer holds up no other. */
export class Feed {
  /** When the latest answered poll was sent: its answer is no older than that. */
  freshAt = Date.now()
  private live: Live | undefined
  private claims: readonly LiveClaim[] = []
  private sites: readonly LiveSite[] = []
  private edition: Pick<Facts, 'info' | 'guide'> | undefined

  constructor(private readonly onNews: (facts: Facts) => void) {
    void repeat(POLL_MS.live, () => this.pollLive())
    void repeat(POLL_MS.land, () => this.pollLand())
    void repeat(POLL_MS.edition, () => this.followEdition())
  }

  /** Whether it has yet to get the map that the server now has. */
  get isLoading(): boolean {
    return !this.live || this.live.edition !== this.edition?.info.edition
  }

  private async pollLive(): Promise<void> {
    const sentAt = Date.now()
    const live = await fetchLive()
    if (!live) return
    this.live = live
    this.freshAt = sentAt
    this.tell()
  }

  private async pollLand(): Promise<void> {
    this.claims = (await fetchClaims()) ?? this.claims
    this.sites = (await fetchSites()) ?? this.sites
    this.tell()
  }

  private async followEdition(): Promise<void> {
    if (!this.live || !this.isLoading) return
    const info = await fetchMap()
    const guide = info && (await fetchGuide())
    if (guide && info.edition === guide.edition) {
      this.edition = { info, guide }
      this.tell()
    } else await sleep(RETRY_MS)
  }

  private tell(): void {
    const { edition, live, claims, sites } = this
    if (edition && live) this.onNews({ ...edition, live, claims, sites })
  }
}

async function repeat(pause: number, work: () => Promise<void>): Promise<never> {
  for (;;) {
    if (!document.hidden) await work().catch(reportError)
    await sleep(pause)
  }
}
