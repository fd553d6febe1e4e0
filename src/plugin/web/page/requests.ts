import type { Live, LiveClaim, LiveSite, MapInfo, Place, Spot } from './api.js'
import type { Guide } from './guide-api.js'

/** How long an answer is waited for. A connection that a dropped network has cut may never fail by itself. */
const PATIENCE_MS = { quick: 8000, drawn: 20_000, surveyed: 60_000 }

export const fetchMap = () => getJson<MapInfo>('api/map', PATIENCE_MS.surveyed)

export const fetchGuide = () => getJson<Guide>('api/guide', PATIENCE_MS.surveyed)

export const fetchLive = () => getJson<Live>('api/live', PATIENCE_MS.quick)

export const fetchClaims = () => getJson<LiveClaim[]>('api/claims', PATIENCE_MS.quick)

export const fetchSites = () => getJson<LiveSite[]>('api/sites', PATIENCE_MS.quick)
export const fetchPlace = ({ x, z }: Spot, cave: string | undefined) =>
  getJson<Place>(`api/place?x=${x}&z=${z}${cave ? `&cave=${cave}` : ''}`, PATIENCE_MS.drawn)

export const fetchPicture = (path: string, cancel: AbortSignal) =>
  get(path, PATIENCE_MS.drawn, async (response) => createImageBitmap(await response.blob()), cancel)

export const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms))

const getJson = <Answer>(path: string, patience: number) =>
  get(path, patience, (response) => response.json() as Promise<Answer>)

/** Undefined if the server cannot answer now. Paths are relative, so that a proxy can put the page under any prefix. */
async function get<Answer>(
  path: string,
  patience: number,
  read: (response: Response) => Promise<Answer>,
  cancel?: AbortSignal,
): Promise<Answer | undefined> {
  const request = new AbortController()
  const timer = setTimeout(() => request.abort(), patience)
  cancel?.addEventListener('abort', () => request.abort(), { signal: request.signal })
  try {
    const response = await fetch(path, { signal: request.signal })
    return response.ok ? await read(response) : undefined
  } catch {
    return undefined
  } finally {
    clearTimeout(timer)
  }
}
