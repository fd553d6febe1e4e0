import { kindsOf } from '../../../src/api/declared-kinds'
import { objectionsTo, plainKindsOf } from '../../../src/plugin/editor/plain-kinds'
import { Editor } from '../../../src/tools/editor/editor'

/** An editor with no world. `shown` is the content that each preview gave to be tagged and drawn. */
export function bareEditor(folder, { plugins = [], reload = undefined } = {}) {
  const shown = []
  const threads = {
    async ask(_name, { after }) {
      shown.push(after)
      return { land: {}, present: new Set(after.zones.map(({ id }) => id)) }
    },
  }
  const host = { objections: (zones) => objectionsTo(zones, kindsOf(plugins)), reload }
  return { editor: new Editor(folder, plainKindsOf(plugins), host, threads), threads, shown }
}

/** What the page would send after an edit. */
export function proposalOf({ version, draft: saved }, change) {
  const draft = JSON.parse(JSON.stringify(saved))
  change(draft, (id) => draft.zones.zones.find((zone) => zone.id === id))
  return { version, draft }
}
