import { sleep } from '../../../plugin/web/page/requests.js'
import type { Draft, Opened, Proposal, Saved } from './api.js'
import {
  CONFLICT,
  fetchMerged,
  fetchOpened,
  fetchPreview,
  fetchVersion,
  Refusal,
  sendSave,
  UNKNOWN_SECRET,
} from './requests.js'
import { isSameJson } from './same-json.js'
import type { Workbench } from './workbench.js'

/** What keeps the page from working. `unreadable` files have errors that must be mended by hand. */
export interface Trouble {
  readonly kind: 'silence' | 'locked' | 'conflict' | 'unreadable'
  readonly detail?: string
}

const BEAT_MS = 1500
/** Edits that come faster than this, as from an arrow that is held down, share one preview. */
const SETTLING_MS = 100

/** Keeps the workbench in step with the server. Whatever becomes of the server, the draft is left alone. */
export class Connection {
  trouble: Trouble | undefined
  isSaving = false
  private previewing: AbortController | undefined
  /** The draft of the last save, which may have arrived even if its answer did not. */
  private sent: Draft | undefined
  /** The files as the last beat read them, which saves reading them at every beat of a conflict. */
  private onDisk: Opened | undefined

  constructor(
    private readonly bench: Workbench,
    private readonly onChange: () => void,
  ) {
    bench.on(['edited', 'typed'], () => void this.preview())
  }

  get proposal(): Proposal {
    return { version: this.bench.opened.version, draft: this.bench.draft }
  }

  /** Asks for ever whether the server is there, and whether the files have changed. */
  async watch(): Promise<never> {
    for (;;) {
      await this.catchUp().catch((error: unknown) => this.setTrouble(troubleOf(error)))
      await sleep(BEAT_MS)
    }
  }

  /** Throws a `Refusal` that says why not. */
  async save(): Promise<Saved> {
    this.sent = this.bench.draft
    this.isSaving = true
    this.onChange()
    try {
      const saved = await sendSave(this.proposal)
      this.adopt(saved.opened)
      return saved
    } finally {
      this.isSaving = false
      this.onChange()
    }
  }

  /** Ends a conflict, with the edits made again on the new files. */
  async keepEdits(): Promise<void> {
    const { opened, draft } = await fetchMerged(this.bench.saved, this.bench.draft)
    this.bench.reopen(opened, draft)
    this.setTrouble(undefined)
  }

  /** Ends a conflict the other way. */
  async dropEdits(): Promise<void> {
    this.bench.reopen(await fetchOpened())
    this.setTrouble(undefined)
  }

  private async catchUp(): Promise<void> {
    const { bench } = this
    const known = bench.opened
    const { version } = await fetchVersion()
    const opened = version === known.version || this.isSaving ? undefined : await this.filesAt(version)
    // A save or a merge has overtaken this answer.
    if (known !== bench.opened) return
    const isOwnSave = isSameJson(opened?.draft, this.sent)
    const isConflict = opened !== undefined && bench.isEdited && !isOwnSave
    this.setTrouble(isConflict ? { kind: 'conflict' } : undefined)
    if (isConflict) return
    if (opened && isOwnSave) this.adopt(opened)
    else if (opened) bench.reopen(opened)
    if (!bench.preview && !this.previewing) void this.preview()
  }

  private async filesAt(version: string): Promise<Opened> {
    if (this.onDisk?.version !== version) this.onDisk = await fetchOpened()
    return this.onDisk
  }

  /** Edits that were made while the save was on its way stay. */
  private adopt(opened: Opened): void {
    const { bench } = this
    bench.reopen(opened, bench.draft === this.sent ? opened.draft : bench.draft)
    this.sent = undefined
  }

  /** A newer preview takes the place of an older one. One that gets no answer is asked for again at the next beat. */
  private async preview(): Promise<void> {
    this.previewing?.abort()
    const mine = (this.previewing = new AbortController())
    await sleep(SETTLING_MS)
    try {
      this.bench.show(await fetchPreview(this.proposal, mine.signal))
    } catch (error) {
      const isFinal = error instanceof Refusal && ![CONFLICT, UNKNOWN_SECRET].includes(error.status)
      if (isFinal) this.bench.show({ problems: [{ message: error.message }] })
    } finally {
      if (this.previewing === mine) this.previewing = undefined
    }
  }

  private setTrouble(trouble: Trouble | undefined): void {
    if (isSameJson(trouble, this.trouble)) return
    this.trouble = trouble
    this.onChange()
  }
}

export function troubleOf(error: unknown): Trouble {
  if (!(error instanceof Refusal)) return { kind: 'silence' }
  return error.status === UNKNOWN_SECRET ? { kind: 'locked' } : { kind: 'unreadable', detail: error.message }
}
