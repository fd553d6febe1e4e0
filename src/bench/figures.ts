export type Figures = Record<string, number>

export const rounded = (value: number): number => Number(value.toPrecision(3))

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
    const values = results.flatMap((result) => result[key] ?? []).sort((a, b) => a - b)
    const middle = (values.length - 1) / 2
    figures[key] = values[middle] ?? rounded((values[middle - 0.5]! + values[middle + 0.5]!) / 2)
    figures[`${key}_min`] = values[0]!
    figures[`${key}_max`] = values.at(-1)!
  }
  return figures
}
