import { resolve } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import type { Content, Kinds, Unsaved } from '../../content/content'
import { UserError } from '../../core/user-error'
import { loadContent } from '../../game/load-content'
import { auditOf } from '../../game/people/shop/audit'
import type { EditorHost } from '../../plugin/editor/editor-process'
import { kindsFromPlain, type PlainKinds } from '../../plugin/editor/plain-kinds'
import { Conflict, EditedFiles } from './files/edited-files'
import { choicesIn, formSchemas } from './forms'
import type { Draft, Merged, Opened, Preview, Problem, Proposal, Saved } from './page/api'
import { rulesOutcome } from './preview/rules-outcome'
import type { Threads } from './preview/threads'
import { problemsIn } from './problems'

/** A draft as it would be saved, and then read again. */
interface Trial {
  readonly files: EditedFiles
  readonly texts: Unsaved
  readonly problems: readonly Problem[]
  readonly content?: Content
}

/** What the page can do with one folder of content. Drafts live in the page, so this holds none. */
export class Editor {
  private readonly kinds: Kinds
  private readonly schemas: Opened['schemas']
  private onDisk: { readonly version: string; readonly content: Content } | undefined

  constructor(
    private readonly folder: string,
    private readonly declared: PlainKinds,
    private readonly host: EditorHost,
    private readonly threads: Pick<Threads, 'ask' | 'chart'>,
  ) {
    this.kinds = kindsFromPlain(declared)
    this.schemas = formSchemas(this.kinds)
  }

  version(): string {
    return new EditedFiles(this.folder).version
  }

  /** Throws what is wrong with the files, if they have to be mended by hand first. */
  open(files = new EditedFiles(this.folder)): Opened {
    this.onDisk = undefined
    const choices = choicesIn(this.contentOf(files))
    return { version: files.version, folder: resolve(this.folder), draft: files.draft, schemas: this.schemas, choices }
  }

  async preview(proposal: Proposal, signal?: AbortSignal): Promise<Preview> {
    const { files, texts, problems, content: after } = await this.tryOut(proposal)
    if (!after) return { problems }
    const before = this.contentOf(files)
    const [{ land, present }] = await Promise.all([
      this.threads.ask('compare', { before, after }, signal),
      // The audit is slow and is remembered, so it is done while the worker tags the land.
      setImmediate(after).then(auditOf),
    ])
    const writes = files.writesOf(texts).map(({ file, isNew }) => ({ file, isNew }))
    return { problems, outcome: { ...land, ...rulesOutcome(before, after, present), writes } }
  }

  /** A PNG. */
  async chart(proposal: Proposal, signal?: AbortSignal): Promise<Uint8Array> {
    const { texts } = await this.accept(proposal)
    return this.threads.chart({ folder: this.folder, texts, declared: this.declared }, signal)
  }

  async save(proposal: Proposal): Promise<Saved> {
    const { files, texts } = await this.accept(proposal)
    files.save(texts)
    const opened = this.open()
    const reload = this.host
      .reload?.()
      .catch((error: unknown) => ({ isDone: false, lines: [(error as Error).message] }))
    return { opened, reload: await reload }
  }

  merge(base: Draft, edited: Draft): Merged {
    const files = new EditedFiles(this.folder)
    return { opened: this.open(files), draft: files.merge(base, edited) }
  }

  private async accept(proposal: Proposal): Promise<Trial> {
    const trial = await this.tryOut(proposal)
    if (trial.content) return trial
    throw new UserError(trial.problems.map(({ zone, message }) => (zone ? `${zone}: ${message}` : message)).join('\n'))
  }

  private async tryOut({ version, draft }: Proposal): Promise<Trial> {
    const files = new EditedFiles(this.folder)
    if (files.version !== version) throw new Conflict()
    const texts = files.textsFor(draft)
    let content
    try {
      content = loadContent(this.folder, this.kinds, texts)
    } catch (error) {
      if (error instanceof UserError) return { files, texts, problems: problemsIn(error.message, texts.zones) }
      throw error
    }
    const problems = await this.objectionsTo(content)
    return { files, texts, problems, content: problems.length === 0 ? content : undefined }
  }

  private async objectionsTo({ zones }: Content): Promise<Problem[]> {
    const ofPlugins = zones.filter(({ hazard }) => this.declared.hazards.some(({ name }) => name === hazard?.kind))
    if (ofPlugins.length === 0) return []
    const objections = await this.host.objections(ofPlugins.map(({ id, hazard }) => ({ id, hazard })))
    return objections.map((objection) => ({ ...objection, key: 'hazard' }))
  }

  private contentOf({ version }: EditedFiles): Content {
    if (this.onDisk?.version !== version) this.onDisk = { version, content: loadContent(this.folder, this.kinds) }
    return this.onDisk.content
  }
}
