import { PNG } from 'pngjs'
import type { Color } from './palette'

/** A square PNG, painted a pixel at a time. It is clear where there is no colour. */
export function paintSquare(size: number, colorAt: (column: number, row: number) => Color | undefined): Buffer {
  const picture = new PNG({ width: size, height: size, fill: true })
  const pixels = new DataView(picture.data.buffer, picture.data.byteOffset)
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) {
      const color = colorAt(column, row)
      if (color) pixels.setInt32((row * size + column) * 4, (color[0] << 24) | (color[1] << 16) | (color[2] << 8) | 255)
    }
  }
  return PNG.sync.write(picture, { filterType: 0, deflateLevel: 1, deflateStrategy: 0 })
}
