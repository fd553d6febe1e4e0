export const COLORS = [
  'black',
  'dark_blue',
  'dark_green',
  'dark_aqua',
  'dark_red',
  'dark_purple',
  'gold',
  'gray',
  'dark_gray',
  'blue',
  'green',
  'aqua',
  'red',
  'light_purple',
  'yellow',
  'white',
] as const

export type Color = (typeof COLORS)[number]

export interface Span {
  readonly text: string
  readonly color?: Color
  readonly bold?: boolean
  /** The command that a click runs. */
  readonly click?: string
  /** What a click puts in the chat box instead, for the player to finish. */
  readonly draft?: string
}

/** Words for a player. Styles are data, so nothing that a person typed is ever read as markup. */
export type Text = string | Span | readonly Text[]

export const colored = (color: Color, text: string): Span => ({ text, color })

export const capitalized = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1)

export function spansOf(text: Text): Span[] {
  if (typeof text === 'string') return [{ text }]
  return 'text' in text ? [text] : text.flatMap(spansOf)
}

export function plainText(text: Text): string {
  return spansOf(text)
    .map((span) => span.text)
    .join('')
}

/** Whether two texts are put together alike, from the same words and styles. */
export function isSameText(one: Text | undefined, other: Text | undefined): boolean {
  if (typeof one !== 'object' || typeof other !== 'object') return one === other
  if ('text' in one && 'text' in other) {
    const { text, color, bold, click, draft } = one
    return (
      text === other.text &&
      color === other.color &&
      bold === other.bold &&
      click === other.click &&
      draft === other.draft
    )
  }
  if ('text' in one || 'text' in other) return false
  return one.length === other.length && one.every((part, index) => isSameText(part, other[index]))
}
