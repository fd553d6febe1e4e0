import { readFileSync, statSync } from 'node:fs'
import { basename } from 'node:path'
import * as jsonc from 'jsonc-parser'
import { z } from 'zod'
import { describeUnknown } from './suggest'
import { UserError } from './user-error'

const MAX_MEGABYTES = 5
const MAX_DEPTH = 32
const MAX_PROBLEMS = 200
const DIALECT = { allowTrailingComma: true }

type Path = readonly PropertyKey[]

/** A JSON file that people edit. It collects what is wrong with it, each problem with its line, column and key. */
export class ContentFile {
  /** What the file says, unchecked. Undefined when it is not JSON. */
  readonly raw: unknown
  private readonly root: jsonc.Node | undefined
  private readonly found: { offset: number; path: Path; cause: string }[] = []

  static read(path: string): ContentFile {
    const name = basename(path)
    if (statSync(path).size > MAX_MEGABYTES * 2 ** 20) {
      throw new UserError(`${name}: the file is over ${MAX_MEGABYTES} MB`)
    }
    const bytes = readFileSync(path)
    let text
    try {
      text = new TextDecoder('utf-8', { fatal: true }).decode(bytes)
    } catch {
      throw new UserError(`${name}: the file is not UTF-8. Save it again with the UTF-8 encoding.`)
    }
    return new ContentFile(name, text)
  }

  constructor(
    readonly name: string,
    private readonly text: string,
  ) {
    if (!this.checkSyntax()) return
    this.root = jsonc.parseTree(text, [], DIALECT)
    this.raw = this.root && jsonc.getNodeValue(this.root)
  }

  get problems(): string[] {
    const inOrder = this.found.toSorted((a, b) => a.offset - b.offset)
    const lines = inOrder.slice(0, MAX_PROBLEMS).map(({ offset, path, cause }) => {
      const key = path.length > 0 ? ` ${z.core.toDotPath([...path])}` : ''
      return `${this.name}:${this.placeOf(offset)}${key}: ${cause}`
    })
    const unlisted = inOrder.length - lines.length
    return unlisted > 0 ? [...lines, `${this.name}: and ${unlisted} more`] : lines
  }

  /** Any key that the file leaves out is taken from `defaults`. */
  parse<T>(schema: z.ZodType<T>, defaults?: unknown): T | undefined {
    if (!this.root) return undefined
    const result = schema.safeParse(laidOver(defaults, this.raw), { error: explain })
    for (const issue of result.error?.issues ?? []) {
      if (issue.code === 'unrecognized_keys') {
        const known = issue.message.split(' ')
        for (const key of issue.keys) this.reportKey([...issue.path, key], describeUnknown('key', key, known))
      } else if (issue.code === 'invalid_key') {
        this.reportKey(issue.path, issue.issues[0]?.message ?? issue.message)
      } else {
        this.report(issue.path, issue.message)
      }
    }
    return result.data
  }

  private report(path: Path, cause: string): void {
    this.found.push({ offset: this.nodeNearest(path)?.offset ?? 0, path, cause })
  }

  private reportKey(path: Path, cause: string): void {
    this.found.push({ offset: this.nodeNearest(path)?.parent?.offset ?? 0, path, cause })
  }

  /** A missing key is reported at the object that lacks it. */
  private nodeNearest(path: Path): jsonc.Node | undefined {
    if (path.length === 0 || !this.root) return this.root
    return jsonc.findNodeAtLocation(this.root, path as jsonc.JSONPath) ?? this.nodeNearest(path.slice(0, -1))
  }

  private checkSyntax(): boolean {
    const openKeys: Set<string>[] = []
    let isJson = true
    const open = (offset: number) => {
      if (openKeys.push(new Set()) > MAX_DEPTH) {
        throw new UserError(`${this.name}:${this.placeOf(offset)}: the file is over ${MAX_DEPTH} levels deep`)
      }
    }
    const close = () => void openKeys.pop()
    const visitor: jsonc.JSONVisitor = {
      onObjectBegin: open,
      onArrayBegin: open,
      onObjectEnd: close,
      onArrayEnd: close,
      onObjectProperty: (key, offset, _length, _line, _column, pathOf) => {
        const keys = openKeys.at(-1)!
        if (keys.has(key.toLowerCase())) this.found.push({ offset, path: [...pathOf(), key], cause: 'repeated key' })
        keys.add(key.toLowerCase())
      },
      onError: (code, offset) => {
        // What follows the first slip is mostly its echo.
        if (isJson) this.found.push({ offset, path: [], cause: describeSyntaxError(code) })
        isJson = false
      },
    }
    jsonc.visit(this.text, visitor, DIALECT)
    return isJson
  }

  private placeOf(offset: number): string {
    const lines = this.text.slice(0, offset).split(/\r\n|\r|\n/)
    return `${lines.length}:${lines.at(-1)!.length + 1}`
  }
}

function laidOver(defaults: unknown, given: unknown): unknown {
  if (!z.core.util.isPlainObject(defaults) || !z.core.util.isPlainObject(given)) return given
  const entries = Object.entries(given).map(([key, value]) => [key, laidOver(defaults[key], value)] as const)
  return { ...defaults, ...Object.fromEntries(entries) }
}

function describeSyntaxError(code: jsonc.ParseErrorCode): string {
  const words = jsonc.printParseErrorCode(code).replace(/\B[A-Z]/g, ' $&')
  return `not valid JSON: ${words.toLowerCase()}`
}

function explain(issue: z.core.$ZodRawIssue): string | undefined {
  // The message is the only way to carry the object's keys out to where a suggestion is made.
  if (issue.code === 'unrecognized_keys') return Object.keys((issue.inst as z.ZodObject).shape).join(' ')
  if (issue.code === 'invalid_type' && issue.input === undefined) return 'this key is missing'
  return undefined
}
