import { UserError } from '../../core/user-error'
import type { EditorHost, EditorNews, EditorSetup, HostQuestion } from '../../plugin/editor/editor-process'
import { serveEditor } from './serve-editor'

// The editor's own process, as plugin/editor/editor-process.ts starts it.

/** A reload that tags a large world takes some seconds. */
const PATIENCE_MS = 30_000

const waiting = new Map<number, (answer: never) => void>()
let lastId = 0

process.once('disconnect', () => process.exit())
process.once('message', (setup: EditorSetup) => {
  process.on('message', ({ id, answer }: { id: number; answer: never }) => waiting.get(id)?.(answer))
  const host: EditorHost = {
    objections: (zones) => ask({ id: ++lastId, topic: 'objections', zones }),
    reload: () => ask({ id: ++lastId, topic: 'reload' }),
  }
  serveEditor(setup, host).then(
    ({ link }) => tell({ link }),
    (error: unknown) => tell({ refusal: (error as Error).message }),
  )
})

function tell(news: EditorNews): void {
  process.send!(news)
}

function ask<Answer>(question: HostQuestion): Promise<Answer> {
  tell(question)
  return new Promise<Answer>((resolve, reject) => {
    waiting.set(question.id, resolve)
    setTimeout(reject, PATIENCE_MS, new UserError('The game server has not answered yet'))
  }).finally(() => waiting.delete(question.id))
}
