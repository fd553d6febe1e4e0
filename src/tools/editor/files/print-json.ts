const WIDTH = 120

/** How a file is laid out. */
export interface Style {
  readonly lineEnd: string
  /** One level of indentation. */
  readonly step: string
}

export function styleOf(text: string): Style {
  return { lineEnd: /\r\n|\r|\n/.exec(text)?.[0] ?? '\n', step: /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ' }
}

/** JSON as people write it: on one line if that fits after `prefix`, and else with a line for each entry. */
export function printJson(value: unknown, style: Style, indent: string, prefix = ''): string {
  const oneLine = printOnOneLine(value)
  if (typeof value !== 'object' || !value || fitsLine(indent + prefix + oneLine)) return prefix + oneLine
  const inner = indent + style.step
  const lines = entriesOf(value).map(([key, entry]) => inner + printJson(entry, style, inner, key))
  const [open, close] = Array.isArray(value) ? '[]' : '{}'
  return [prefix + open!, lines.join(`,${style.lineEnd}`), indent + close!].join(style.lineEnd)
}

export const fitsLine = (line: string): boolean => line.length < WIDTH

export const prefixOf = (key: string): string => `${JSON.stringify(key)}: `

function printOnOneLine(value: unknown): string {
  if (typeof value !== 'object' || !value) return JSON.stringify(value)
  const entries = entriesOf(value).map(([key, entry]) => key + printOnOneLine(entry))
  if (Array.isArray(value)) return `[${entries.join(', ')}]`
  return entries.length > 0 ? `{ ${entries.join(', ')} }` : '{}'
}

function entriesOf(value: object): [prefix: string, entry: unknown][] {
  return Object.entries(value).map(([key, entry]) => [Array.isArray(value) ? '' : prefixOf(key), entry])
}
