import { byId, setText } from './dom.js'
import type { Feed } from './feed.js'

/** A few missed polls. */
const STALE_AFTER_MS = 4000
const WORDS = { live: 'live', loading: 'loading', lost: 'no answer' }

/** It goes by the clock, since a request to a server that hangs neither fails nor ends. */
export function showStatus({ freshAt, isLoading }: Feed): void {
  const age = Date.now() - freshAt
  const status = age > STALE_AFTER_MS ? 'lost' : isLoading ? 'loading' : 'live'
  byId('status').className = status
  setText(byId('status'), WORDS[status])
  setText(byId('notice'), status === 'lost' ? `Out of date: no answer for ${formatAge(age)}` : '')
  document.body.classList.toggle('stale', status === 'lost')
}

function formatAge(ms: number): string {
  const seconds = Math.floor(ms / 1000)
  return seconds < 120 ? `${seconds} s` : `${Math.floor(seconds / 60)} min`
}
