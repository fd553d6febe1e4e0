import type { LiveGuardian, ZoneInfo } from './api.js'
import { element, setText } from './dom.js'
import { STACKING, pin } from './geo.js'

/** Marks the guardians of one layer. */
export function guardianPins(zones: readonly ZoneInfo[], onClick: (zone: ZoneInfo) => void): L.Marker[] {
  return zones.flatMap((zone) => {
    const { guardian } = zone
    if (!guardian?.at) return []
    const mark = element('div', 'mark guardian', element('i', 'gem'), timerOf(zone))
    mark.title = `${guardian.name} Lv ${guardian.level}`
    return pin(guardian.at, mark, STACKING.guardian, () => onClick(zone))
  })
}

/** An element that `showTimers` keeps up to date, wherever it is put. */
export function timerOf(zone: ZoneInfo): HTMLElement {
  const timer = element('span', 'timer')
  timer.dataset.zone = zone.id
  return timer
}

export function showTimers(guardians: readonly LiveGuardian[]): void {
  for (const timer of document.querySelectorAll<HTMLElement>('.timer')) {
    const guardian = guardians.find(({ zone }) => zone === timer.dataset.zone)
    timer.dataset.state = guardian?.state ?? ''
    setText(timer, guardian?.backIn ?? guardian?.state ?? '')
  }
}
