import { button, byId, setText } from '../../../plugin/web/page/dom.js'
import type { Connection } from './connection.js'
import { attempt, showTrouble, toast } from './notices.js'
import { Refusal } from './requests.js'
import type { Workbench } from './workbench.js'

const control = (id: string) => byId(id) as HTMLButtonElement

/** Wires up undo, redo and save, with their keys. */
export function wireTopBar(bench: Workbench, connection: Connection): void {
  setText(byId('folder'), bench.opened.folder)
  control('undo').onclick = () => bench.undo()
  control('redo').onclick = () => bench.redo()
  control('save').onclick = () => attempt('Not saved', () => save(connection))
  document.addEventListener('keydown', (event) => {
    const { ctrlKey, metaKey, shiftKey, key, target } = event
    const id = { z: shiftKey ? 'redo' : 'undo', y: 'redo', s: 'save' }[key.toLowerCase()]
    // A box of text has an undo of its own, and a list that is open belongs to the draft as it is.
    const isTaken = id !== 'save' && (target as Element).closest('input[type=text], dialog')
    if (!(ctrlKey || metaKey) || !id || isTaken) return
    event.preventDefault()
    // What is being typed becomes an edit first, or the save would leave it out and then wipe it.
    if (id === 'save' && target instanceof HTMLInputElement) target.blur()
    control(id).click()
  })
}

export function showTopBar(bench: Workbench, { trouble, isSaving }: Connection): void {
  const { preview, isEdited } = bench
  const outcome = preview?.outcome
  control('undo').disabled = !bench.canUndo
  control('redo').disabled = !bench.canRedo
  // Nothing is saved that has not been shown.
  control('save').disabled = !isEdited || !outcome || isSaving || trouble !== undefined
  setText(control('save'), isSaving ? 'Saving…' : isEdited && outcome?.faults.length ? 'Save anyway' : 'Save')
  const state = !preview ? 'working' : !outcome ? 'has errors' : isEdited ? 'not saved' : 'saved'
  setText(byId('state'), trouble?.kind === 'silence' ? 'no answer' : trouble ? 'on hold' : state)
  byId('state').dataset.state = byId('state').textContent
}

export function showTroubleOf(connection: Connection): void {
  const choice = (label: string, resolve: () => Promise<void>) =>
    connection.trouble?.kind === 'conflict' && button('plain', () => attempt('Nothing was changed', resolve), label)
  showTrouble(
    connection.trouble,
    choice('Put my edits on top', () => connection.keepEdits()),
    choice('Drop my edits', () => connection.dropEdits()),
  )
}

async function save(connection: Connection): Promise<void> {
  const saved = await connection.save().catch((error: unknown) => {
    if (error instanceof Refusal) throw error
    return undefined
  })
  const reload = saved?.reload
  if (!saved) toast('bad', 'The save got no answer', 'Once the editor is back, the top bar says whether it arrived.')
  else if (!reload) toast('good', 'Saved', 'A server that is running takes it up at /cs reload.')
  else if (reload.isDone) toast('good', 'Saved, and the server has reloaded', ...reload.lines)
  else toast('bad', 'Saved, but the server has not reloaded', ...reload.lines)
}
