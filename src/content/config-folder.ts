import { copyFileSync, mkdirSync, readdirSync, statSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { distance } from 'fastest-levenshtein'
import { UserError } from '../core/user-error'

export const SHIPPED_CONTENT = join(__dirname, '../../world')

/** It is no content, but `init` puts it in the same folder. */
export const SETTINGS_FILE = 'cobblesurvival.json'

export const CONTENT_NAMES = [
  'zones',
  'creatures',
  'traits',
  'items',
  'rules',
  'raids',
  'waves',
  'people',
  'travel',
  'fishing',
  'ending',
  'landmarks',
  'roles',
] as const
export type ContentName = (typeof CONTENT_NAMES)[number]

/** landmarks.json may name such files beside it. */
export const SCHEMATIC_FILE = /^[\w-][\w .-]*\.schem$/

/** What a content file may be saved as by mistake. An editor's backups and hidden files do not match. */
const COULD_BE_CONTENT = /^([^.].*?)(\.json\.txt|\.json\.json|\.json[c5]?|\.jsn|\.ya?ml|\.txt)$/i
const MAX_TYPOS = 2
/** The content may be in the folder that the server is installed and set up in. */
const NO_CONTENT = [SETTINGS_FILE, 'package.json', 'package-lock.json']

/** A folder of content files. Those that it lacks are the shipped ones. */
export class ConfigFolder {
  /** One for each file that was surely meant to be read, and is not. */
  readonly problems: string[] = []
  private readonly own = new Map<ContentName, string>()
  private readonly unread: string[] = []

  constructor(readonly path = SHIPPED_CONTENT) {
    if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
      throw new UserError(`The config folder ${path} does not exist, or is not a folder`)
    }
    const files = readdirSync(path, { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? [] : entry.name))
    for (const name of CONTENT_NAMES) {
      // Windows and macOS ignore letter case, so a folder that works there must work anywhere.
      const file = files.findLast((each) => each.toLowerCase() === `${name}.json`)
      if (file) this.own.set(name, file)
    }
    for (const file of files) if (![...this.own.values()].includes(file)) this.noteStray(file)
  }

  get isShipped(): boolean {
    return resolve(this.path) === SHIPPED_CONTENT
  }

  /** Copies every file that content is read from, shipped ones too. */
  copyTo(target: string): void {
    mkdirSync(target, { recursive: true })
    for (const name of CONTENT_NAMES) copyFileSync(this.pathOf(name), join(target, `${name}.json`))
    for (const file of readdirSync(this.path).filter((each) => SCHEMATIC_FILE.test(each)))
      copyFileSync(join(this.path, file), join(target, file))
  }

  has(name: ContentName): boolean {
    return this.own.has(name)
  }

  pathOf(name: ContentName): string {
    const own = this.own.get(name)
    return own ? join(this.path, own) : join(SHIPPED_CONTENT, `${name}.json`)
  }

  /** Says which files are read from where. */
  describe(): string {
    if (this.isShipped) return 'Read the shipped content'
    const own = [...this.own.values()].join(', ') || 'no file'
    const shipped = CONTENT_NAMES.filter((name) => !this.own.has(name)).map((name) => `${name}.json`)
    return [
      `Read ${own} from ${resolve(this.path)}`,
      ...(shipped.length > 0 ? [`and the shipped ${shipped.join(', ')}`] : []),
      ...(this.unread.length > 0 ? [`but not ${this.unread.join(', ')}`] : []),
    ].join(', ')
  }

  private noteStray(file: string): void {
    const stem = (COULD_BE_CONTENT.exec(file)?.[1] ?? (file.includes('.') ? undefined : file))?.toLowerCase()
    if (stem === undefined || NO_CONTENT.includes(file)) return
    const isJson = /\.json/i.test(file)
    const nearestFirst = CONTENT_NAMES.toSorted((a, b) => distance(stem, a) - distance(stem, b))
    const meant = nearestFirst.find((name) => stem === name || (isJson && this.isSlipFor(name, stem)))
    const complain = (remedy: string) => this.problems.push(`${file}: this file is not read. ${remedy}`)
    if (meant && this.own.has(meant)) complain(`Put its edits in ${meant}.json, and move it out of ${this.path}`)
    else if (meant) complain(`Name it ${meant}.json, or move it out of ${this.path}`)
    else if (isJson && this.own.size === 0) complain(`Name it one of ${CONTENT_NAMES.join('.json, ')}.json`)
    else if (isJson) this.unread.push(file)
  }

  /** A longer name, such as zones-old, is a copy if the real file is beside it. */
  private isSlipFor(name: ContentName, stem: string): boolean {
    if (stem.includes(name)) return !this.own.has(name)
    return stem.startsWith(name[0]!) && distance(stem, name) <= MAX_TYPOS
  }
}
