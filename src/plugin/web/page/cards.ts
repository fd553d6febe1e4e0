import type { Subject } from './address.js'
import { itemCard } from './item-card.js'
import { lineCard } from './line-card.js'
import type { Card } from './parts.js'
import { playerCard } from './player-card.js'
import type { Scene } from './scene.js'
import { spotCard, zoneCard } from './zone-card.js'

const CARDS: Record<Subject['kind'], (scene: Scene, id: string) => Card | undefined> = {
  zone: zoneCard,
  spot: spotCard,
  line: lineCard,
  item: itemCard,
  player: playerCard,
}

/** A link may outlive what it names. */
export function cardOf(scene: Scene): Card | undefined {
  if (!scene.subject) return undefined
  const { kind, id } = scene.subject
  return CARDS[kind](scene, id) ?? { title: 'Not found', summary: [`This map has no such ${kind}.`], sections: [] }
}
