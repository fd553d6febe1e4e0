export const MS_PER_TICK = 50
export const SECOND = 1000 / MS_PER_TICK
export const MINUTE = 60 * SECOND
export const HOUR = 60 * MINUTE

const TICKS_PER_UNIT: Record<string, number> = { h: HOUR, m: MINUTE, s: SECOND, t: 1 }
const PART = /(\d+(?:\.\d+)?) ?([hmst])/gi

export const DURATION = /^(\d{1,9}(\.\d+)? ?[hmstHMST] ?)+$/

/** Reads `5h`, `4h 59m`, `1.5s` or `10t` as ticks. */
export function parseDuration(text: string): number | undefined {
  if (!DURATION.test(text)) return undefined
  const parts = [...text.matchAll(PART)].map(
    ([, amount, unit]) => Number(amount) * TICKS_PER_UNIT[unit!.toLowerCase()]!,
  )
  return Math.round(parts.reduce((sum, ticks) => sum + ticks))
}

/** Shows ticks as `4h 59m`, `12m` or `40s`. */
export function formatDuration(ticks: number): string {
  if (ticks < MINUTE) return `${Math.ceil(ticks / SECOND)}s`
  const minutes = `${Math.floor((ticks % HOUR) / MINUTE)}m`
  return ticks < HOUR ? minutes : `${Math.floor(ticks / HOUR)}h ${minutes}`
}

/** Shows milliseconds of real time as `7d 0h`, `4h 59m`, `12m` or `40s`. */
export function formatRealTime(milliseconds: number): string {
  const ticks = Math.ceil(milliseconds / 1000) * SECOND
  const hours = Math.floor(ticks / HOUR)
  return hours < 24 ? formatDuration(ticks) : `${Math.floor(hours / 24)}d ${hours % 24}h`
}

/** Shows ticks as `9:05`. */
export function formatCountdown(ticks: number): string {
  const seconds = Math.ceil(ticks / SECOND)
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`
}
