/** Things, each with its chance of being the one that is chosen. What is left over is the chance of nothing. */
export type Odds<T> = readonly (readonly [thing: T, chance: number])[]

export function choose<T>(odds: Odds<T>, roll: number): T | undefined {
  for (const entry of odds) if ((roll -= entry[1]) < 0) return entry[0]
  return undefined
}
