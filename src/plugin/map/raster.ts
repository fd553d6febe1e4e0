import { PNG } from 'pngjs'
import type { Color } from './palette'

/** A square PNG, painted a pixel at a time. It is clear where there is no colour. */
export function paintSquare(size: number, colorAt: (column: number, row: number) => Color | undefined): Buffer {
  const picture = new PNG({ width: size, height: size })
  for (let i = 0; i < size * size; i++) {
    const color = colorAt(i % size, Math.floor(i / size))
    picture.data.writeInt32BE(color ? (color[0] << 24) | (color[1] << 16) | (color[2] << 8) | 255 : 0, i * 4)
  }
  return PNG.sync.write(picture, { filterType: 0, deflateLevel: 1, deflateStrategy: 0 })
}
