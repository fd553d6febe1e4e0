import { Resvg } from '@resvg/resvg-js'
import { PNG } from 'pngjs'
import { FONT_FILES } from './fonts'
import { type Color, GOLD, INK, PAPER, WHITE, css } from './palette'
import { paintSquare } from './raster'

export interface Pixel {
  readonly left: number
  readonly top: number
}

export interface TextStyle {
  readonly size: number
  readonly color?: Color
  readonly bold?: boolean
  readonly anchor?: 'start' | 'middle' | 'end'
  /** A dark edge, for text that lies on the map. */
  readonly halo?: boolean
  /** Longer text is set smaller. */
  readonly maxWidth?: number
}

/** A generous guess, from the average width of a letter. */
export const textWidth = (text: string, size: number): number => text.length * size * 0.48

/** Collects shapes as SVG, and renders them with our own font, so that every machine draws the same picture. */
export class Canvas {
  private readonly shapes: string[] = []

  box({ left, top }: Pixel, width: number, height: number, color: Color, rounding = 0): void {
    this.shapes.push(
      `<rect x="${left}" y="${top}" width="${width}" height="${height}" rx="${rounding}" fill="${css(color)}"/>`,
    )
  }

  raster({ left, top }: Pixel, size: number, colorAt: (column: number, row: number) => Color): void {
    const data = paintSquare(size, colorAt).toString('base64')
    this.shapes.push(
      `<image x="${left}" y="${top}" width="${size}" height="${size}" image-rendering="optimizeSpeed" href="data:image/png;base64,${data}"/>`,
    )
  }

  /** `top` is the middle of the line. */
  text({ left, top }: Pixel, text: string, style: TextStyle): void {
    const { color = INK, bold, anchor = 'start', halo, maxWidth = Infinity } = style
    const size = Math.min(style.size, maxWidth / textWidth(text, 1))
    const edge = halo ? `stroke="${css(PAPER)}" stroke-opacity="0.8" stroke-width="4" stroke-linejoin="round"` : ''
    this.shapes.push(
      `<text x="${left}" y="${top + size * 0.3}" font-size="${size}" font-weight="${bold ? 700 : 500}" text-anchor="${anchor}" fill="${css(color)}" paint-order="stroke" ${edge}>${escape(text)}</text>`,
    )
  }

  guardianMark(at: Pixel, radius: number): void {
    this.star(at, [radius, radius], 2, GOLD)
  }

  startMark(at: Pixel, radius: number): void {
    this.star(at, [radius, radius * 0.46], 5, WHITE)
  }

  toPng(width: number, height: number): Buffer {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" font-family="Alegreya Sans">${this.shapes.join('')}</svg>`
    const font = { fontFiles: Object.values(FONT_FILES), loadSystemFonts: false }
    const picture = new PNG({ width, height })
    picture.data = new Resvg(svg, { font, background: css(PAPER) }).render().pixels
    // A map has few colours, which compress best when they are left unfiltered.
    return PNG.sync.write(picture, { colorType: 2, filterType: 0, deflateStrategy: 0 })
  }

  private star({ left, top }: Pixel, radii: readonly [number, number], points: number, color: Color): void {
    const corners = Array.from({ length: points * 2 }, (_, i) => {
      const [angle, radius] = [(i * Math.PI) / points, radii[i % 2]!]
      return `${left + radius * Math.sin(angle)},${top - radius * Math.cos(angle)}`
    })
    this.shapes.push(
      `<polygon points="${corners.join(' ')}" fill="${css(color)}" stroke="${css(PAPER)}" stroke-width="3" stroke-linejoin="round" paint-order="stroke"/>`,
    )
  }
}

function escape(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]/gu, ' ')
    .replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`)
}
