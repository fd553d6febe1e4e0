import type { Live, MapInfo, Place, Spot } from './api.js'

const PATIENCE_MS = 60_000

export const fetchMap = () => get<MapInfo>('api/map')

export const fetchLive = () => get<Live>('api/live')

export const fetchPlace = ({ x, z }: Spot, cave: string | undefined) =>
  get<Place>(`api/place?x=${x}&z=${z}${cave ? `&cave=${cave}` : ''}`)

export const tileUrl = ({ edition }: MapInfo, cave?: string): string =>
  `tiles/${edition}/{z}/{x}/{y}.png${cave ? `?cave=${cave}` : ''}`

/** Undefined if the server cannot answer now. Paths are relative, so that a proxy can put the page under any prefix. */
async function get<Answer>(path: string): Promise<Answer | undefined> {
  try {
    const response = await fetch(path, { signal: AbortSignal.timeout(PATIENCE_MS) })
    return response.ok ? ((await response.json()) as Answer) : undefined
  } catch {
    return undefined
  }
}
