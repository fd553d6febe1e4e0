export type Figures = Record<string, number>

export const rounded = (value: number): number => Number(value.toPrecision(3))

export function medianOf(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b)
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2
}

export async function secondsTaken<T>(work: () => T | Promise<T>): Promise<[seconds: number, result: T]> {
  const start = performance.now()
  const result = await work()
  return [rounded((performance.now() - start) / 1000), result]
}

/** Of several runs, each key has the median, and the extremes under `KEY_min` and `KEY_max`. */
export async function overRuns(runs: number, measure: () => Figures | Promise<Figures>): Promise<Figures> {
  if (runs === 1) return measure()
  const results: Figures[] = []
  while (results.length < runs) results.push(await measure())
  const figures: Figures = {}
  for (const key of new Set(results.flatMap((result) => Object.keys(result)))) {
    const values = results.flatMap((result) => result[key] ?? [])
    figures[key] = values.length % 2 ? medianOf(values) : rounded(medianOf(values))
    figures[`${key}_min`] = Math.min(...values)
    figures[`${key}_max`] = Math.max(...values)
  }
  return figures
}
