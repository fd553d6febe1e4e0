import * as jsonc from 'jsonc-parser'

/** An entry of a list or table, with the spaces and comments that belong to it. */
export interface EntryText {
  readonly node: jsonc.Node
  /** From the end of the line before. */
  readonly before: string
  /** To the end of its line, without the comma. */
  readonly after: string
}

/** All that lies between the brackets of a list or table. */
export interface Inside {
  /** On the line of the opening bracket. */
  readonly head: string
  readonly entries: readonly EntryText[]
  readonly foot: string
  readonly hasTrailingComma: boolean
}

export function insideOf(text: string, { offset, length, children = [] }: jsonc.Node): Inside {
  const starts = [offset + 1, ...children.map((child) => child.offset + child.length)]
  const ends = [...children.map((child) => child.offset), offset + length - 1]
  const gaps = starts.map((start, index) => splitGap(text.slice(start, ends[index])))
  return {
    head: gaps[0]!.sameLine,
    entries: children.map((node, index) => ({ node, before: gaps[index]!.rest, after: gaps[index + 1]!.sameLine })),
    foot: gaps.at(-1)!.rest,
    hasTrailingComma: gaps.at(-1)!.hasComma,
  }
}

export const commentsIn = (text: string): string[] => tokensOf(text).filter((token) => token.startsWith('/'))

export const endsInLineComment = (text: string): boolean => tokensOf(text).at(-1)?.startsWith('//') ?? false

export const startsLine = (text: string): boolean => /^[\r\n]/.test(text)

function splitGap(gap: string): { sameLine: string; rest: string; hasComma: boolean } {
  const tokens = tokensOf(gap)
  const kept = tokens.filter((token) => token !== ',')
  const lineEnd = Math.max(0, kept.findIndex(startsLine))
  return {
    sameLine: kept.slice(0, lineEnd).join(''),
    rest: kept.slice(lineEnd).join(''),
    hasComma: tokens.includes(','),
  }
}

function tokensOf(text: string): string[] {
  const scanner = jsonc.createScanner(text)
  const tokens = []
  while (scanner.getPosition() < text.length) {
    scanner.scan()
    tokens.push(text.slice(scanner.getTokenOffset(), scanner.getPosition()))
  }
  return tokens
}
