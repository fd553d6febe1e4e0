import { button, byId, element, setText } from '../../../plugin/web/page/dom.js'
import type { Connection } from './connection.js'
import { attempt } from './notices.js'
import { fetchChart } from './requests.js'
import type { Workbench } from './workbench.js'

/** The simulator's chart of the draft, on request. An edit stops a run, since its chart would be of an older draft. */
export function offerBalance(bench: Workbench, connection: Connection): void {
  const chart = Object.assign(element('img', ''), { alt: "The simulator's chart", hidden: true })
  const note = element('p', 'faint', 'The simulator plays trainers through every zone, with your edits.')
  const run = button('plain', () => attempt('There is no chart', simulate), 'Run the simulator')
  let running: AbortController | undefined

  async function simulate(): Promise<void> {
    const mine = (running = new AbortController())
    run.disabled = true
    setText(note, 'Playing. This can take a minute.')
    try {
      chart.src = (await fetchChart(connection.proposal, mine.signal)).url
      chart.hidden = false
      chart.classList.remove('outdated')
      setText(note, 'This is the draft as it stands.')
    } catch (error) {
      if (mine.signal.aborted) return
      setText(note, '')
      throw error
    } finally {
      run.disabled = false
    }
  }

  bench.on(['edited', 'typed'], () => {
    if (!running) return
    running.abort()
    chart.classList.add('outdated')
    setText(note, 'The draft has changed since the last run.')
  })
  byId('balance').append(element('header', 'spread', note, run), chart)
}
