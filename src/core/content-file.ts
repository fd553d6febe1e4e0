import { readFileSync, statSync } from 'node:fs'
import { basename } from 'node:path'
import * as jsonc from 'jsonc-parser'
import { z } from 'zod'
import { explain, type Path, problemsIn } from './content-problems'
import { UserError } from './user-error'

const MAX_MEGABYTES = 5
const MAX_DEPTH = 32
const MAX_ENTRIES = 5000
const MAX_VALUES = 100_000
const MAX_PROBLEMS = 200
const DIALECT = { allowTrailingComma: true }

/** Where in a file a problem is. */
export interface Place {
  readonly path: Path
  /** For a problem in what the file takes over from another: the key there. */
  readonly inherited?: Path
}

interface Found extends Place {
  readonly offset: number
  readonly cause: string
}

/** A JSON file that people edit. It collects what is wrong with it, each problem with its line, column and key. */
export class ContentFile {
  /** What the file says, unchecked. Undefined when it is not JSON. */
  readonly raw: unknown
  /** Made only when a problem has to be placed. */
  private root: jsonc.Node | undefined
  private readonly found: Found[] = []
  private unlisted = 0
  private hasSyntaxError = false
  private lineStarts: number[] | undefined

  static read(path: string, name = basename(path)): ContentFile {
    refuseLarge(name, statSync(path).size)
    return ContentFile.of(name, readFileSync(path))
  }

  static of(name: string, bytes: Uint8Array): ContentFile {
    refuseLarge(name, bytes.length)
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
    this.raw = this.readJson()
  }

  get problems(): string[] {
    const lines = this.found
      .toSorted((a, b) => a.offset - b.offset)
      .map(({ offset, path, inherited, cause }) => {
        const shown = inherited ?? path
        const key = (shown.length > 0 ? ` ${z.core.toDotPath([...shown])}` : '') + (inherited ? ', as shipped' : '')
        return `${this.name}:${this.placeOf(offset)}${key}: ${cause}`
      })
    return this.unlisted > 0 ? [...lines, `${this.name}: and ${this.unlisted} more`] : lines
  }

  /** Checks what the file says, or else a `value` that was made from it, whose places `locate` finds in the file. */
  parse<T>(schema: z.ZodType<T>, value = this.raw, locate = (path: Path): Place => ({ path })): T | undefined {
    if (value === undefined) return undefined
    // A schema is used once, so compiling it would cost more than it saves.
    const result = schema.safeParse(value, { error: explain, jitless: true })
    for (const { path, isInKey, describe } of result.error?.issues.flatMap(problemsIn) ?? []) {
      this.report(() => {
        const place = locate(path)
        const node = this.nodeNearest(place.path)
        return { ...place, offset: (isInKey && !place.inherited ? node?.parent : node)?.offset ?? 0, cause: describe() }
      })
    }
    return result.data
  }

  readonly complain = (path: Path, cause: string): void =>
    this.report(() => ({ path, offset: this.nodeNearest(path)?.offset ?? 0, cause }))

  /** Placing a problem and finding a suggestion are slow, so those past the limit are only counted. */
  private report(describe: () => Found): void {
    if (this.found.length < MAX_PROBLEMS) this.found.push(describe())
    else this.unlisted++
  }

  /** A missing key is reported at the object that lacks it. */
  private nodeNearest(path: Path): jsonc.Node | undefined {
    this.root ??= jsonc.parseTree(this.text, [], DIALECT)
    if (path.length === 0 || !this.root) return this.root
    return jsonc.findNodeAtLocation(this.root, path as jsonc.JSONPath) ?? this.nodeNearest(path.slice(0, -1))
  }

  private readJson(): unknown {
    const levels: { value: object; key?: string; keys: Set<string>; entries: number }[] = []
    let whole: unknown
    let values = 0
    const refuse = (offset: number, cause: string) => new UserError(`${this.name}:${this.placeOf(offset)}: ${cause}`)
    const add = (value: unknown, offset: number) => {
      if (++values > MAX_VALUES) throw refuse(offset, `the file has over ${MAX_VALUES} values`)
      const level = levels.at(-1)
      if (!level) return void (whole = value)
      Reflect.set(level.value, level.key ?? level.entries, value)
      if (++level.entries > MAX_ENTRIES) throw refuse(offset, `this list or table has over ${MAX_ENTRIES} entries`)
    }
    const open = (value: object, offset: number) => {
      add(value, offset)
      if (levels.push({ value, keys: new Set(), entries: 0 }) > MAX_DEPTH)
        throw refuse(offset, `the file is over ${MAX_DEPTH} levels deep`)
    }
    const close = () => void levels.pop()
    const visitor: jsonc.JSONVisitor = {
      // With no prototype, a key such as "__proto__" is like any other.
      onObjectBegin: (offset) => open(Object.create(null) as object, offset),
      onArrayBegin: (offset) => open([], offset),
      onObjectEnd: close,
      onArrayEnd: close,
      onLiteralValue: add,
      onObjectProperty: (key, offset, _length, _line, _column, pathOf) => {
        const { keys } = Object.assign(levels.at(-1)!, { key })
        if (keys.has(key.toLowerCase()))
          this.report(() => ({ offset, path: [...pathOf(), key], cause: 'repeated key' }))
        keys.add(key.toLowerCase())
      },
      onError: (code, offset) => {
        // What follows the first slip is mostly its echo.
        if (!this.hasSyntaxError) this.found.push({ offset, path: [], cause: describeSyntaxError(code) })
        this.hasSyntaxError = true
      },
    }
    jsonc.visit(this.text, visitor, DIALECT)
    return this.hasSyntaxError ? undefined : whole
  }

  private placeOf(offset: number): string {
    this.lineStarts ??= [0, ...Array.from(this.text.matchAll(/\r\n|\r|\n/g), (end) => end.index + end[0].length)]
    const line = this.lineStarts.findLastIndex((start) => start <= offset)
    return `${line + 1}:${offset - this.lineStarts[line]! + 1}`
  }
}

function refuseLarge(name: string, bytes: number): void {
  if (bytes > MAX_MEGABYTES * 2 ** 20) throw new UserError(`${name}: the file is over ${MAX_MEGABYTES} MB`)
}

function describeSyntaxError(code: jsonc.ParseErrorCode): string {
  const words = jsonc.printParseErrorCode(code).replace(/\B[A-Z]/g, ' $&')
  return `not valid JSON: ${words.toLowerCase()}`
}
