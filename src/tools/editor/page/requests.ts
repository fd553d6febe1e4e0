import type { Place, Position, Spot } from '../../../plugin/web/page/api.js'
import type { Draft, Merged, Opened, Preview, Proposal, Saved } from './api.js'

/** The server has answered, and said no. Any other failure means that it has not answered. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message)
  }
}

export const UNKNOWN_SECRET = 401
export const CONFLICT = 409

/** A missed beat is shown at once, but ends no other wait: a server that is only slow would never finish anything. */
const PATIENCE_MS = { beat: 5000, work: 60_000, chart: 600_000 }

/** Moves the link's secret out of the address bar, to where only this tab can read it. */
export function takeSecret(): void {
  if (location.hash === '') return
  sessionStorage.setItem('secret', location.hash.slice(1))
  history.replaceState(null, '', location.pathname)
}

export const fetchVersion = () => call<{ version: string }>('version', { patience: PATIENCE_MS.beat })

export const fetchOpened = () => call<Opened>('open')

export const fetchPlace = (spot: Spot & { edition: string; cave?: string }) => call<Place>(`place?${queryOf(spot)}`)

export const fetchStandingSpot = (spot: Spot & { edition: string; zone: string }) =>
  call<Position>(`standing-spot?${queryOf(spot)}`)

export const fetchPreview = (body: Proposal, cancel: AbortSignal) => call<Preview>('preview', { body, cancel })

export const fetchChart = (body: Proposal, cancel: AbortSignal) =>
  call<{ url: string }>('chart', { body, cancel, patience: PATIENCE_MS.chart })

export const fetchMerged = (base: Draft, edited: Draft) => call<Merged>('merge', { body: { base, edited } })

export const sendSave = (body: Proposal) => call<Saved>('save', { body })

async function call<Answer>(
  path: string,
  { body, cancel, patience = PATIENCE_MS.work }: { body?: object; cancel?: AbortSignal; patience?: number } = {},
): Promise<Answer> {
  const timeout = AbortSignal.timeout(patience)
  const signal = cancel ? AbortSignal.any([cancel, timeout]) : timeout
  const response = await fetch(`api/${path}`, {
    method: body ? 'POST' : 'GET',
    headers: { authorization: `Bearer ${sessionStorage.getItem('secret') ?? ''}`, 'content-type': 'application/json' },
    body: body && JSON.stringify(body),
    signal,
  })
  const answer: unknown = await response.json()
  if (!response.ok) throw new Refusal(response.status, (answer as { error: string }).error)
  return answer as Answer
}

function queryOf(fields: object): URLSearchParams {
  return new URLSearchParams(Object.entries(fields).filter(([, value]) => value !== undefined))
}
