export type Figures = Record<string, number>

export const rounded = (value: number): number => Number(value.toPrecision(3))

export async function secondsTaken<T>(work: () => T | Promise<T>): Promise<[seconds: number, result: T]> {
  const start = performance.now()
  const result = await work()
  return [rounded((performance.now() - start) / 1000), result]
}
