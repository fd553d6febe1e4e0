import * as jsonc from 'jsonc-parser'
import { isTable } from '../../../content/overlay'
import { isSameJson } from '../page/same-json'
import { commentsIn, endsInLineComment, type EntryText, type Inside, insideOf, startsLine } from './entry-texts'
import { idOf, matchEntries } from './match-entries'
import { fitsLine, prefixOf, printJson, type Style, styleOf } from './print-json'

/** An entry that a list or table is to have. `old` is missing for a new one, and `key` in a list. */
interface Planned {
  readonly key?: string
  readonly value: unknown
  readonly old?: EntryText
}

const DIALECT = { allowTrailingComma: true }

/**
 * Makes a table in JSON with comments say `wanted`. What does not change keeps its bytes, and no comment is lost: those of
 * a removed entry stay where it was. jsonc-parser's own `modify` drops the comments in and round what it removes.
 */
export function rewriteJson(text: string, wanted: object): string {
  // The parser takes a byte-order mark for a stray symbol, and a space keeps every offset.
  const root = jsonc.parseTree(text.replace(/^\uFEFF/, ' '), [], DIALECT)!
  const rewritten = new Rewriter(text, styleOf(text)).rewrite(root, wanted)
  return text.slice(0, root.offset) + rewritten + text.slice(root.offset + root.length)
}

class Rewriter {
  constructor(
    private readonly text: string,
    private readonly style: Style,
  ) {}

  /** The node must be able to hold the value. */
  rewrite(node: jsonc.Node, wanted: unknown): string {
    if (isSameJson(jsonc.getNodeValue(node), wanted)) return this.sourceOf(node)
    const inside = insideOf(this.text, node)
    const planned = Array.isArray(wanted) ? planList(inside, wanted) : planTable(inside, wanted as object)
    const [open, close] = node.type === 'array' ? '[]' : '{}'
    const rewritten = open! + this.fill(node, inside, planned) + close!
    const line = this.lineUpTo(node)
    const isCramped = inside.entries.length === 0 || !(hasLines(this.sourceOf(node)) || fitsLine(line + rewritten))
    if (!isCramped || commentsIn(rewritten).length > 0) return rewritten
    const prefix = line.trimStart()
    return printJson(jsonc.parse(rewritten, [], DIALECT), this.style, this.indentOf(node), prefix).slice(prefix.length)
  }

  private fill(node: jsonc.Node, inside: Inside, planned: readonly Planned[]): string {
    const { lineEnd, step } = this.style
    const onOwnLine = inside.entries.find(({ before }) => startsLine(before))
    const indent = onOwnLine ? this.indentOf(onOwnLine.node) : this.indentOf(node) + step
    const isTall = onOwnLine !== undefined || startsLine(inside.foot)
    const out = new Lines(lineEnd + indent)
    const kept = new Set(planned.map(({ old }) => old))
    const removed = inside.entries.filter((entry) => !kept.has(entry))
    const keepRemovedUpTo = (offset: number) => {
      while (removed[0] && removed[0].node.offset < offset) out.addComments(this.commentsOfRemoved(removed.shift()!))
    }
    out.add(inside.head)
    planned.forEach((entry, index) => {
      const { old } = entry
      const space = index > 0 || node.type === 'object' ? ' ' : ''
      const isSpaced = old && (startsLine(old.before) || old.before.trim() !== '')
      const { lost, text } = this.print(entry, indent)
      keepRemovedUpTo(old?.node.offset ?? Infinity)
      out.addComments(lost)
      out.add((isSpaced ? old.before : isTall && !old ? lineEnd + indent : space) + text)
      if (index < planned.length - 1 || inside.hasTrailingComma) out.add(',')
      out.add(old?.after ?? '')
    })
    keepRemovedUpTo(Infinity)
    return out.end(inside.foot)
  }

  /** `lost` are the comments in a value that is replaced whole. */
  private print({ key, value, old }: Planned, indent: string): { text: string; lost: string[] } {
    if (!old) return { text: printJson(value, this.style, indent, key === undefined ? '' : prefixOf(key)), lost: [] }
    const node = valueNodeOf(old)
    const prefix = this.text.slice(old.node.offset, node.offset)
    const canHold = node.type === 'array' ? Array.isArray(value) : node.type === 'object' && isTable(value)
    if (canHold || node.value === value) return { text: prefix + this.rewrite(node, value), lost: [] }
    return { text: printJson(value, this.style, indent, prefix), lost: commentsIn(this.sourceOf(node)) }
  }

  /** Under a line that says what they were about, since they would seem to be about the next entry. */
  private commentsOfRemoved({ node, before, after }: EntryText): string[] {
    const comments = commentsIn(before + this.sourceOf(node) + after)
    const value: unknown = jsonc.getNodeValue(node.type === 'property' ? node.children![0]! : node)
    const name = idOf(value) ?? (typeof value === 'string' ? value : undefined)
    const what = name === undefined ? 'an entry' : JSON.stringify(name)
    return comments.length > 0 ? [`// About ${what}, which was removed:`, ...comments] : []
  }

  private sourceOf({ offset, length }: jsonc.Node): string {
    return this.text.slice(offset, offset + length)
  }

  private lineUpTo({ offset }: jsonc.Node): string {
    const lineStart = Math.max(this.text.lastIndexOf('\n', offset), this.text.lastIndexOf('\r', offset)) + 1
    return this.text.slice(lineStart, offset)
  }

  private indentOf(node: jsonc.Node): string {
    return /^[ \t]*/.exec(this.lineUpTo(node))![0]
  }
}

/** Joins pieces of text, so that none ends up inside a comment. */
class Lines {
  private text = ''
  private mustBreak = false

  constructor(private readonly newLine: string) {}

  add(piece: string): void {
    if (piece === '') return
    this.text += this.mustBreak && !startsLine(piece) ? this.newLine + piece.trimStart() : piece
    this.mustBreak = endsInLineComment(piece)
  }

  addComments(comments: readonly string[]): void {
    this.text += comments.map((comment) => this.newLine + comment).join('')
    this.mustBreak ||= comments.length > 0
  }

  end(foot: string): string {
    this.add(foot)
    return this.mustBreak ? this.text + this.newLine : this.text
  }
}

/** Old keys keep their order, and new ones come last. */
function planTable({ entries }: Inside, wanted: object): Planned[] {
  const olds = new Map(entries.map((entry) => [entry.node.children![0]!.value as string, entry]))
  const values = new Map<string, unknown>(Object.entries(wanted))
  const keys = [...new Set([...olds.keys(), ...values.keys()])].filter((key) => values.has(key))
  return keys.map((key) => ({ key, value: values.get(key), old: olds.get(key) }))
}

function planList({ entries }: Inside, wanted: readonly unknown[]): Planned[] {
  const olds = entries.map(({ node }): unknown => jsonc.getNodeValue(node))
  return matchEntries(olds, wanted).map((match, index) => ({ value: wanted[index], old: entries[match ?? -1] }))
}

const valueNodeOf = ({ node }: EntryText): jsonc.Node => (node.type === 'property' ? node.children![1]! : node)

const hasLines = (text: string): boolean => /[\r\n]/.test(text)
