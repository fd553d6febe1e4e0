// Minecraft fills each long from its low bits up, and no value straddles two longs.

/** As prismarine-nbt gives it. Both halves are signed. */
export type Long = [high: number, low: number]

/** The width of a value that has so many choices, such as a place in a palette. */
export const bitsFor = (choices: number): number => Math.ceil(Math.log2(choices))
/** A saved section's blocks never take fewer than four bits. */
export const blockBits = (paletteSize: number): number => Math.max(4, bitsFor(paletteSize))

export function unpackLongs(longs: readonly Long[], bits: number, count: number): Uint16Array {
  const perLong = Math.floor(64 / bits)
  const needed = Math.ceil(count / perLong)
  if (longs.length !== needed) throw new Error(`a section has ${longs.length} longs where its palette needs ${needed}`)
  const values = new Uint16Array(count)
  const mask = (1 << bits) - 1
  let i = 0
  for (const long of longs) {
    let high = long[0]
    let low = long[1]
    for (const end = Math.min(count, i + perLong); i < end; i++) {
      values[i] = low & mask
      low = (low >>> bits) | (high << (32 - bits))
      high >>>= bits
    }
  }
  return values
}

export function packLongs(values: ArrayLike<number>, bits: number): Long[] {
  const perLong = Math.floor(64 / bits)
  return Array.from({ length: Math.ceil(values.length / perLong) }, (_, long) => {
    let [high, low] = [0, 0]
    for (let i = Math.min(values.length, (long + 1) * perLong) - 1; i >= long * perLong; i--) {
      high = (high << bits) | (low >>> (32 - bits))
      low = (low << bits) | values[i]!
    }
    return [high, low]
  })
}
