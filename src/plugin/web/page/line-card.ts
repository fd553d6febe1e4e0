import { type Child, element } from './dom.js'
import type { FormInfo, Haunt, LineInfo } from './guide-api.js'
import {
  type Card,
  capitalized,
  entry,
  itemLink,
  joined,
  list,
  moveEntry,
  percent,
  section,
  times,
  typeTag,
  withItemLinks,
  zoneLink,
} from './parts.js'
import { type Scene, zoneOf } from './scene.js'

export function lineCard(scene: Scene, id: string): Card | undefined {
  const line = scene.guide.lines.find((each) => each.id === id)
  if (!line) return undefined
  const { forms, types, haunt, drops, moves, scrolls } = line
  const abilities = line.abilities.map((ability) => scene.guide.abilities[ability]!)
  return {
    title: forms[0]!.name,
    color: types[0]!.color,
    zone: zoneOf(scene, haunt?.zone),
    summary: [element('span', '', ...types.map(typeTag), line.temperament)],
    sections: [
      section('Where', list(placesOf(scene, line))),
      haunt && oddsSection(haunt),
      section('Forms', list(forms.map((form) => formEntry(scene, form)))),
      section(
        'Drops',
        list(drops.map(({ item, count, chance }) => entry([times(count), itemLink(scene, item)], percent(chance)))) ||
          element('p', 'faint', 'Nothing'),
      ),
      section('Base stats', element('div', 'stats', ...Object.entries(line.stats).map(stat))),
      section('Moves', list(moves.map(({ move, level }) => moveEntry(scene, move, `Lv ${level}`)))),
      section('Can be taught by', ...joined(scrolls.map((scroll) => itemLink(scene, scroll)))),
      section(
        'Has one of these abilities',
        list(abilities.map(({ name, description }) => entry([name], undefined, description))),
      ),
    ],
  }
}

function oddsSection({ odds, habitat }: Haunt): Child {
  const note = `Its chance, each time that something may spawn there ${habitat}. The weather is clear, unless one is named.`
  return section(
    'When, and the odds',
    list(odds.map(({ when, chance }) => entry([capitalized(when)], percent(chance)))),
    element('p', 'faint note', note),
  )
}

function placesOf(scene: Scene, { haunt, isStarter, isFinalFoe, guards }: LineInfo): Child[] {
  return [
    haunt
      ? entry(
          [zoneLink(scene, haunt.zone)],
          zoneOf(scene, haunt.zone)?.band,
          capitalized(`${haunt.found}, ${haunt.habitat}`),
        )
      : entry(['It lives in no zone']),
    isStarter && entry(['One of the starters']),
    isFinalFoe && entry(['The foe of the final fight']),
    ...guards.map((id) => entry(['Guardian of ', zoneLink(scene, id)], `Lv ${zoneOf(scene, id)?.guardian?.level}`)),
  ]
}

function formEntry(scene: Scene, { name, evolution, evolvesWith, canBeRidden, wild }: FormInfo): HTMLElement {
  const found = wild ? `wild at Lv ${[...new Set(wild)].join('–')}` : 'not found wild'
  const terms = withItemLinks(scene, `Evolves at ${evolution}. `, evolvesWith ? [evolvesWith] : [])
  return entry([element('b', '', name)], found, ...(evolution ? terms : []), canBeRidden && 'Can be ridden.')
}

function stat([name, value]: [string, number]): HTMLElement {
  return element('p', '', element('b', '', String(value)), element('span', 'faint', capitalized(name)))
}
