import type { z } from 'zod'
import { ContentFile, type Place } from '../core/content-file'
import type { Path } from '../core/content-problems'
import { ConfigFolder, type ContentName } from './config-folder'
import { normalizeId } from './fields'
import { isTable, mergeOverlay, traceToOverlay, valueAt } from './overlay'

/** One content file as the game reads it: whole, or laid over the shipped one. */
export class ContentSource {
  /** What it comes to, unchecked. Undefined when the file is not JSON. */
  readonly value: unknown
  readonly isOverlay: boolean

  constructor(
    name: ContentName,
    readonly file: ContentFile,
  ) {
    const { extends: base, ...given } = isTable(file.raw) ? file.raw : {}
    if (base !== undefined && (typeof base !== 'string' || normalizeId(base) !== 'shipped'))
      file.complain(['extends'], 'only "shipped" can be extended')
    // The rules are never whole, so that a new one needs no edit.
    this.isOverlay = isTable(file.raw) && (base !== undefined || name === 'rules')
    this.value = this.isOverlay ? mergeOverlay(shippedValue(name), given, file.complain) : file.raw
  }

  parse<T>(schema: z.ZodType<T>): T | undefined {
    return this.file.parse(schema, this.value, this.isOverlay ? (path) => this.locate(path) : undefined)
  }

  /** An edit can break what it leaves alone, such as the `after` that names a removed zone. */
  private locate(path: Path): Place {
    const { file, value } = this
    const { own, unsaid } = traceToOverlay(file.raw, value, path)
    if (unsaid.length === 0 || valueAt(value, path) === undefined) return { path: [...own, ...unsaid] }
    const byId = (key: PropertyKey, depth: number) => {
      const id = typeof key === 'number' && valueAt(value, [...path.slice(0, depth + 1), 'id'])
      return typeof id === 'string' ? id : key
    }
    return { path: own, inherited: path.map(byId) }
  }
}

export function readSource(folder: ConfigFolder, name: ContentName): ContentSource {
  // An edit to one file can break another that the folder lacks, which must not be looked for there.
  const isBorrowed = !folder.isShipped && !folder.has(name)
  return new ContentSource(name, ContentFile.read(folder.pathOf(name), isBorrowed ? `shipped ${name}.json` : undefined))
}

/** Of a file's text that is not on the disk. */
export const sourceOfText = (name: ContentName, text: string): ContentSource =>
  new ContentSource(name, ContentFile.of(`${name}.json`, Buffer.from(text)))

/** What a shipped file says, unchecked. */
export const shippedValue = (name: ContentName): unknown => ContentFile.read(new ConfigFolder().pathOf(name)).raw
