import type { Draft, DraftZone, Opened, Outcome, Preview } from './api.js'
import { dropUnusedGear, plainId, zoneIn } from './edits.js'
import { isSameJson } from './same-json.js'

/** `typed` is an edit that the form already shows, since it was made in one of its boxes. */
export type News = 'edited' | 'typed' | 'chosen' | 'previewed'

interface Step {
  readonly draft: Draft
  readonly chosen?: string
}

/** What the browser keeps of unsaved edits. */
interface Kept {
  readonly version: string
  readonly saved: Draft
  readonly draft: Draft
}

const MAX_UNDO = 200

/** The draft, with its history and its preview. Every part of the page shows this, and changes it through `edit`. */
export class Workbench {
  /** Of the present draft, once it has come. */
  preview: Preview | undefined
  /** Of the last draft that had one, so that the map has something to show. */
  outcome: Outcome | undefined
  /** What is kept may be another tab's, and is then left alone. */
  private isKept = false
  private now: Step
  private past: Step[] = []
  private future: Step[] = []
  private readonly listeners: { news: readonly News[]; listener: () => void }[] = []

  /** Edits that were left unsaved come back, along with the version of the files that they were made on. */
  constructor(public opened: Opened) {
    const kept = JSON.parse(localStorage.getItem(opened.folder) ?? 'null') as Kept | null
    this.now = { draft: opened.draft }
    // A save may have arrived that was never answered.
    if (!kept || isSameJson(kept.draft, opened.draft)) {
      localStorage.removeItem(opened.folder)
      return
    }
    this.isKept = true
    this.opened = { ...opened, version: kept.version, draft: kept.saved }
    this.past = [{ draft: kept.saved }]
    this.now = { draft: kept.draft }
  }

  get draft(): Draft {
    return this.now.draft
  }

  get saved(): Draft {
    return this.opened.draft
  }

  get zone(): DraftZone | undefined {
    return zoneIn(this.draft, this.now.chosen)
  }

  get zoneId(): string | undefined {
    return this.zone && plainId(this.zone.id)
  }

  get isEdited(): boolean {
    return !isSameJson(this.draft, this.saved)
  }

  get canUndo(): boolean {
    return this.past.length > 0
  }

  get canRedo(): boolean {
    return this.future.length > 0
  }

  on(news: readonly News[], listener: () => void): void {
    this.listeners.push({ news, listener })
  }

  choose(id: string | undefined): void {
    this.now = { ...this.now, chosen: id }
    this.tell('chosen')
  }

  /** `change` gets a copy of the draft, and the chosen zone in it. That stays chosen, whatever its id becomes. */
  edit(change: (draft: Draft, zone: DraftZone) => void, news: News = 'edited'): void {
    const draft = structuredClone(this.draft)
    const zone = zoneIn(draft, this.now.chosen)
    change(draft, zone!)
    dropUnusedGear(draft, this.saved)
    if (isSameJson(draft, this.draft)) return
    this.past = [...this.past.slice(1 - MAX_UNDO), this.now]
    this.future = []
    this.moveTo({ draft, chosen: zone?.id }, news)
  }

  undo(): void {
    this.travel(this.past, this.future)
  }

  redo(): void {
    this.travel(this.future, this.past)
  }

  /** Goes on from the files as they are now. The history ends, since it was of other files. */
  reopen(opened: Opened, draft = opened.draft): void {
    this.opened = opened
    this.future = []
    this.past = isSameJson(draft, opened.draft) ? [] : [{ draft: opened.draft }]
    this.moveTo({ ...this.now, draft })
  }

  show(preview: Preview): void {
    this.preview = preview
    this.outcome = preview.outcome ?? this.outcome
    this.tell('previewed')
  }

  private travel(from: Step[], to: Step[]): void {
    const step = from.pop()
    if (!step) return
    to.push(this.now)
    this.moveTo(step)
  }

  private moveTo(step: Step, news: News = 'edited'): void {
    this.now = step
    this.preview = undefined
    this.tell(news)
    const { folder, version } = this.opened
    const kept: Kept = { version, saved: this.saved, draft: this.draft }
    if (this.isEdited) localStorage.setItem(folder, JSON.stringify(kept))
    else if (this.isKept) localStorage.removeItem(folder)
    this.isKept = this.isEdited
  }

  private tell(what: News): void {
    for (const { news, listener } of this.listeners) if (news.includes(what)) listener()
  }
}
