import { formatAddress } from './address.js'
import { byId, element, isInSight, linkLike, patch, tinted } from './dom.js'
import { type Card, joined } from './parts.js'
import type { Scene } from './scene.js'
import { searchResults } from './search.js'

const TITLE = document.title

/** The part of the page beside the map. It shows the lists, the results of a search or a card, and so covers nothing. */
export class Panel {
  private readonly root = byId('panel')
  private readonly field = byId('search') as HTMLInputElement
  private latest: { scene: Scene; card: Card | undefined } | undefined
  /** The address of the open card. */
  private shownKey: string | undefined
  /** What had the focus when a card was opened, and gets it back. */
  private opener: HTMLElement | undefined
  /** Whether the viewer has typed since the card was opened. */
  private isTyping = false

  constructor(private readonly onClose: () => void) {
    byId('close').addEventListener('click', onClose)
    this.field.addEventListener('input', () => this.search())
    document.addEventListener('keydown', (event) => this.press(event))
  }

  show(scene: Scene, card: Card | undefined): void {
    const key = scene.subject && formatAddress({ subject: scene.subject })
    const hasChanged = key !== this.shownKey
    const isFocusInCard = byId('card').contains(document.activeElement)
    if (hasChanged && key && !isFocusInCard) this.opener = document.activeElement as HTMLElement
    if (hasChanged) this.isTyping = false
    this.shownKey = key
    this.latest = { scene, card }
    if (card) fillCard(card)
    this.draw()
    if (hasChanged && key) this.enterCard()
    else if (hasChanged && isFocusInCard) this.returnFocus()
  }

  /** Brings the card to the front, at its top, with the focus. */
  enterCard(): void {
    this.isTyping = false
    this.draw()
    byId('card').scrollTop = 0
    byId('card').focus({ preventScroll: true })
  }

  private draw(): void {
    if (!this.latest) return
    const { scene, card } = this.latest
    const query = this.field.value.trim()
    const showsResults = query !== '' && (this.isTyping || !card)
    this.root.dataset.shows = showsResults ? 'results' : card ? 'card' : 'lists'
    if (showsResults) patch(byId('results'), ...searchResults(scene, query))
    document.title = card ? `${card.title} · ${TITLE}` : TITLE
  }

  private search(): void {
    this.isTyping = true
    this.draw()
    byId('results').scrollTop = 0
  }

  private returnFocus(): void {
    const { opener } = this
    const target =
      opener && opener !== document.body && isInSight(opener) ? opener : opener && linkLike(opener, this.root)
    ;(target ?? byId('map')).focus({ preventScroll: true })
  }

  private press(event: KeyboardEvent): void {
    const { key, target, ctrlKey, metaKey, altKey, isComposing } = event
    if (ctrlKey || metaKey || altKey || isComposing) return
    const isSearching = this.root.dataset.shows === 'results'
    const stops = [this.field, ...byId('results').querySelectorAll('a')]
    const at = isSearching ? stops.findIndex((stop) => stop === target) : -1
    if (key === 'Escape' && isSearching) this.clearSearch()
    else if (key === 'Escape') this.onClose()
    else if (key === '/' && target !== this.field) this.field.focus()
    else if (key === 'Enter' && at === 0) stops[1]?.click()
    else if (key === 'ArrowDown' && at >= 0) stops[at + 1]?.focus()
    else if (key === 'ArrowUp' && at >= 0) stops[at - 1]?.focus()
    else return
    event.preventDefault()
  }

  private clearSearch(): void {
    this.field.value = ''
    this.field.focus()
    this.draw()
  }
}

/** It takes the card's elements apart, so a card can be shown only once. */
function fillCard({ title, color, summary, sections }: Card): void {
  tinted(byId('card'), color ?? 'var(--faint)').ariaLabel = title
  const header = element('header', '', element('h2', '', title), element('p', 'faint', ...joined(summary, ' · ')))
  patch(byId('card-text'), header, ...sections)
}
