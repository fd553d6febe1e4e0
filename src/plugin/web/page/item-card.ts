import type { Child } from './dom.js'
import type { ItemInfo } from './guide-api.js'
import { type Card, entry, itemLink, joined, lineLink, list, moveEntry, percent, section, zoneLink } from './parts.js'
import { type Scene, zoneOf } from './scene.js'

export function itemCard(scene: Scene, id: string): Card | undefined {
  const { items, lines } = scene.guide
  const item = items.find((each) => each.id === id)
  if (!item) return undefined
  const products = items.filter(({ recipes }) =>
    recipes.some(({ ingredients }) => ingredients.some((ingredient) => ingredient.items.includes(id))),
  )
  return {
    title: item.name,
    summary: [item.lore],
    sections: [
      section('Teaches', list([moveEntry(scene, item.teaches)])),
      section('When held', list(item.whenHeld.map((perk) => entry([perk])))),
      section(
        'Evolves',
        list(
          lines.flatMap((line) =>
            line.forms.map(
              ({ name, evolvesWith }) => evolvesWith === id && entry([lineLink(line), ` line, into ${name}`]),
            ),
          ),
        ),
      ),
      section(
        'Protects in',
        list(item.protectsIn.map((zone) => entry([zoneLink(scene, zone)], zoneOf(scene, zone)?.hazard?.kind))),
      ),
      ...item.recipes.map((recipe) => recipeSection(scene, recipe)),
      section('Used to craft', list(products.map((product) => entry([itemLink(scene, product.id)])))),
      section(
        'Had from',
        list([
          ...item.guardians.map(({ zone, count }) => entry(['The guardian of ', zoneLink(scene, zone)], `× ${count}`)),
          ...item.otherSources.map((source) => entry([source])),
        ]),
      ),
      section('Dropped by', list(droppersOf(scene, id))),
      section('Can be taught to', ...joined(lines.filter(({ scrolls }) => scrolls.includes(id)).map(lineLink))),
    ],
  }
}

function recipeSection(scene: Scene, { count, ingredients }: ItemInfo['recipes'][number]): Child {
  const entries = ingredients.map(({ items, count }) => {
    const [first, ...others] = items.map((item) => itemLink(scene, item))
    return entry([first], `× ${count}`, others.length > 0 && 'Or ', ...joined(others))
  })
  return section(count > 1 ? `To craft ${count}` : 'To craft it', list(entries))
}

/** The likeliest come first. */
function droppersOf(scene: Scene, id: string): Child[] {
  return scene.guide.lines
    .flatMap((line) => line.drops.filter(({ item }) => item === id).map((drop) => ({ line, ...drop })))
    .sort((a, b) => b.chance - a.chance)
    .map(({ line, count, chance }) =>
      entry(
        [lineLink(line)],
        `${count > 1 ? `${count} at ` : ''}${percent(chance)}`,
        line.haunt && zoneLink(scene, line.haunt.zone),
      ),
    )
}
