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
  // Each cell points to an earlier cell of its cluster, and the first one to itself.
  const links = new Int32Array(keys.length)
  for (let rowStart = 0; rowStart < keys.length; rowStart += width) {
    const hasRowBefore = rowStart % layerSize > 0
    for (let cell = rowStart; cell < rowStart + width; cell++) {
      const key = keys[cell]
      links[cell] = cell > rowStart && keys[cell - 1] === key ? links[cell - 1]! : cell
      if (hasRowBefore && keys[cell - width] === key) join(links, cell, cell - width)
      if (cell >= layerSize && keys[cell - layerSize] === key) join(links, cell, cell - layerSize)
    }
  }
  return numberClusters(links)
}

function join(links: Int32Array, cell: number, other: number): void {
  if (links[cell] === links[other]) return
  const first = firstOf(links, cell)
  const otherFirst = firstOf(links, other)
  links[first] = links[otherFirst] = links[cell] = links[other] = Math.min(first, otherFirst)
}

function firstOf(links: Int32Array, cell: number): number {
  while (links[cell] !== cell) cell = links[cell] = links[links[cell]!]!
  return cell
}

function numberClusters(links: Int32Array): Clusters {
  const clusterOf = new Int32Array(links.length)
  const sizes: number[] = []
  for (let cell = 0; cell < links.length; cell++) {
    const cluster = links[cell] === cell ? sizes.push(0) - 1 : clusterOf[links[cell]!]!
    clusterOf[cell] = cluster
    sizes[cluster]!++
  }
  return { clusterOf, sizes }
}
