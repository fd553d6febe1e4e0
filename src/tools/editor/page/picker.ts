import { button, byId, element } from '../../../plugin/web/page/dom.js'
import type { Choice } from './api.js'

/** Asks for one of many ids. Undefined if the list is closed. */
export function pick(title: string, choices: readonly Choice[]): Promise<string | undefined> {
  const dialog = byId('picker') as HTMLDialogElement
  const search = byId('picker-search') as HTMLInputElement
  const options = choices.map(({ id, name, hint }) => ({
    words: `${name} ${id} ${hint ?? ''}`.toLowerCase(),
    option: button('option', () => dialog.close(id), element('span', '', name), hint && element('small', '', hint)),
  }))
  const filter = () => {
    const shown = options.filter(({ words }) => words.includes(search.value.trim().toLowerCase()))
    byId('picker-options').replaceChildren(...shown.map(({ option }) => option))
  }
  byId('picker-title').textContent = title
  byId('picker-close').onclick = () => dialog.close()
  dialog.onclick = ({ target }) => target === dialog && dialog.close()
  search.oninput = filter
  search.onkeydown = (event) => {
    if (event.key !== 'Enter') return
    // Or the same press would click whatever gets the focus back.
    event.preventDefault()
    dialog.querySelector<HTMLElement>('.option')?.click()
  }
  search.value = dialog.returnValue = ''
  filter()
  dialog.showModal()
  byId('picker-options').scrollTop = 0
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue || undefined)))
}
