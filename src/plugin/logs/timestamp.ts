/** Such as `2026-03-09 17:05:00`, by the machine's time zone. */
export function timestamp(date: Date): string {
  const shifted = new Date(date.getTime() - date.getTimezoneOffset() * 60_000)
  return shifted.toISOString().slice(0, 19).replace('T', ' ')
}

/** Such as `2026-03-09`. */
export const dayOf = (date: Date): string => timestamp(date).slice(0, 10)

export const daysBefore = (date: Date, days: number): Date => new Date(date.getTime() - days * 86_400_000)
