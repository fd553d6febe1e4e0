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

/** Moves the link's secret out of the address bar, to where only this tab can read it. */
export function takeSecret(): void {
  if (location.hash === '') return
  sessionStorage.setItem('secret', location.hash.slice(1))
  history.replaceState(null, '', location.pathname)
}

export const fetchVersion = (signal: AbortSignal) => call<{ version: string }>('version', signal)

export const fetchOpened = (signal: AbortSignal) => call<Opened>('open', signal)

export const fetchPlace = (spot: Spot & { edition: string; cave?: string }, signal: AbortSignal) =>
  call<Place>(`place?${queryOf(spot)}`, signal)

export const fetchStandingSpot = (spot: Spot & { edition: string; zone: string }, signal: AbortSignal) =>
  call<Position>(`standing-spot?${queryOf(spot)}`, signal)

export const fetchPreview = (proposal: Proposal, signal: AbortSignal) => call<Preview>('preview', signal, proposal)

export const fetchChart = (proposal: Proposal, signal: AbortSignal) => call<{ url: string }>('chart', signal, proposal)

export const fetchMerged = (base: Draft, edited: Draft, signal: AbortSignal) =>
  call<Merged>('merge', signal, { base, edited })

export const sendSave = (proposal: Proposal, signal: AbortSignal) => call<Saved>('save', signal, proposal)

async function call<Answer>(path: string, signal: AbortSignal, body?: object): Promise<Answer> {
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
