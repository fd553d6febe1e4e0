export interface Clusters {
  /** For each cell, its cluster. They are numbered in the order of their first cells. */
  readonly clusterOf: Int32Array
  /** For each cluster, how many cells it has. */
  readonly sizes: readonly number[]
}

/**
 * Groups the cells that have the same key and share a side. The grid runs along a row of `width` cells, then through
 * the `rows` of a layer, and then through as many layers as there are keys for.
 */
export function findClusters(keys: ArrayLike<number>, width: number, rows: number): Clusters {
  const layerSize = width * rows
  const clusterOf = new Int32Array(keys.length).fill(-1)
  const sizes: number[] = []
  const queue = new Int32Array(keys.length)
  let queued = 0

  const reach = (cell: number, key: number) => {
    if (clusterOf[cell] !== -1 || keys[cell] !== key) return
    clusterOf[cell] = sizes.length
    queue[queued++] = cell
  }

  for (let first = 0; first < keys.length; first++) {
    if (clusterOf[first] !== -1) continue
    const key = keys[first]!
    queued = 0
    reach(first, key)
    for (let i = 0; i < queued; i++) {
      const cell = queue[i]!
      const column = cell % width
      const placeInLayer = cell % layerSize
      if (column > 0) reach(cell - 1, key)
      if (column < width - 1) reach(cell + 1, key)
      if (placeInLayer >= width) reach(cell - width, key)
      if (placeInLayer < layerSize - width) reach(cell + width, key)
      if (cell >= layerSize) reach(cell - layerSize, key)
      if (cell + layerSize < keys.length) reach(cell + layerSize, key)
    }
    sizes.push(queued)
  }
  return { clusterOf, sizes }
}
