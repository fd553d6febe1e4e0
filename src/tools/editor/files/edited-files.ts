import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ConfigFolder, CONTENT_NAMES } from '../../../content/config-folder'
import type { Unsaved } from '../../../content/content'
import { type ContentSource, shippedValue, sourceOfText } from '../../../content/content-source'
import { isTable, mergeOverlay } from '../../../content/overlay'
import { UserError } from '../../../core/user-error'
import type { Draft, DraftZone } from '../page/api'
import { zoneIn } from '../page/edits'
import { isSameJson } from '../page/same-json'
import { overlayFor } from './overlay-for'
import { replaceFiles } from './replace-files'
import { rewriteJson } from './rewrite-json'

/** In the order of saving: new gear must be there before the zone that names it. */
const NAMES = ['items', 'zones'] as const
type Name = (typeof NAMES)[number]

const NEW_OVERLAY = `// Only what differs from the shipped file. The rest follows each release.
{
  "extends": "shipped"
}
`

export class Conflict extends UserError {
  constructor() {
    super('The files have changed on the disk since they were opened')
  }
}

/** The files that the editor changes, as they were at one moment. One that the folder lacks starts as an empty overlay. */
export class EditedFiles {
  /** Changes with any content file, since a preview rests on them all, and with the shipped ones that overlays extend. */
  readonly version: string
  private readonly files: Record<Name, { path: string; text: string; isNew: boolean }>

  constructor(private readonly folder: string) {
    const config = new ConfigFolder(folder)
    const read = (name: Name) =>
      config.has(name)
        ? { path: config.pathOf(name), text: readFileSync(config.pathOf(name), 'utf8'), isNew: false }
        : { path: join(folder, `${name}.json`), text: NEW_OVERLAY, isNew: true }
    this.files = { items: read('items'), zones: read('zones') }
    this.version = versionOf([config, new ConfigFolder()], this.files)
  }

  get draft(): Draft {
    return { zones: this.sourceOf('zones').value, items: this.sourceOf('items').value } as Draft
  }

  /** The text of each file that would change. A whole file stays whole, and an overlay stays one. */
  textsFor(draft: Draft): Unsaved {
    const texts: Unsaved = {}
    for (const name of NAMES) {
      const { value, isOverlay, file } = this.sourceOf(name)
      if (isSameJson(value, draft[name])) continue
      const { extends: base, ...written } = isTable(file.raw) ? file.raw : {}
      const overlay = () => ({ ...(overlayFor(shippedValue(name), draft[name], written) as object), extends: base })
      texts[name] = rewriteJson(this.files[name].text, isOverlay ? overlay() : draft[name])
    }
    return texts
  }

  writesOf(texts: Unsaved): { file: string; isNew: boolean; path: string; text: string }[] {
    return NAMES.flatMap((name) => {
      const text = texts[name]
      return text === undefined ? [] : { ...this.files[name], file: `${name}.json`, text }
    })
  }

  save(texts: Unsaved): void {
    replaceFiles(this.writesOf(texts), () => {
      if (new EditedFiles(this.folder).version !== this.version) throw new Conflict()
    })
  }

  /** Makes the edits that led from `base` to `edited` again, on these files. Where both changed a key, the edit wins. */
  merge(base: Draft, edited: Draft): Draft {
    const theirs = this.draft
    const edits = (overlayFor(base, edited) ?? {}) as { zones?: { zones?: DraftZone[] } }
    // The files may have given an edited zone another id.
    for (const zone of edits.zones?.zones ?? []) zone.id = zoneIn(theirs, zone.id)?.id ?? zone.id
    const merged = mergeOverlay(theirs, edits) as Draft
    // Of an edited zone that the files no longer have, only the edits would be left.
    const zones = merged.zones.zones.map((zone) =>
      Object.hasOwn(zone, 'name') && Object.hasOwn(zone, 'levels')
        ? zone
        : (edited.zones.zones.find(({ id }) => id === zone.id) ?? zone),
    )
    return { ...merged, zones: { ...merged.zones, zones } }
  }

  private sourceOf(name: Name): ContentSource {
    return sourceOfText(name, this.files[name].text)
  }
}

/** `edited` is what was read of the edited files, which may be older than what is on the disk by now. */
function versionOf(folders: readonly ConfigFolder[], edited: object): string {
  const hash = createHash('sha256').update(JSON.stringify(edited))
  for (const folder of folders) for (const name of CONTENT_NAMES) hash.update(readFileSync(folder.pathOf(name)))
  return hash.digest('hex')
}
