import type { Content } from '../../content/content'
import type { ItemCount } from '../../content/fields'
import type { Recipe } from '../../content/items-schema'
import { groupBy } from '../../core/collections'
import type { Game } from '../../engine/game'
import { scrollsIn } from '../../game/creatures/learnset'
import { describePerks } from '../../game/individuals/perk-wording'
import type { ItemInfo } from './page/guide-api'
/** What the rules in use say of each item that is the game's own, or has a part in it. */
export function describeItems({ content }: Game): ItemInfo[] {
  const { zones, items } = content
  const recipes = groupBy(content.recipes, ({ result }) => result.item)
  const gifts = groupBy(otherSources(content), ({ item }) => item)
  const mentioned = new Set([
    ...recipes.keys(),
    ...gifts.keys(),
    ...[...content.lines.values()].flatMap(({ forms }) => forms.flatMap(({ needs }) => needs?.item ?? [])),
    ...content.recipes.flatMap(({ key }) => Object.values(key).flat()),
    ...zones.flatMap(({ hazard }) => hazard?.gear ?? []),
    ...[
      ...[...content.lines.values()].flatMap(({ drops }) => drops),
      ...zones.flatMap(({ signature_drops, guardian }) => [...signature_drops, ...(guardian?.drops ?? [])]),
    ].map(({ item }) => item),
  ])
  return items
    .all()
    .filter(({ id, isVanilla }) => !isVanilla || mentioned.has(id))
    .map(({ id, name, lore, teaches, held = {} }) => ({
      id,
      name,
      lore: lore.join(' '),
      teaches,
      whenHeld: describePerks(held, content),
      recipes: (recipes.get(id) ?? []).map(describeRecipe),
      guardians: zones.flatMap((zone) =>
        (zone.guardian?.drops ?? []).filter(({ item }) => item === id).map(({ count }) => ({ zone: zone.id, count })),
      ),
      otherSources: [...new Set(gifts.get(id)?.map(({ source }) => source))],
      protectsIn: zones.filter(({ hazard }) => hazard?.gear.includes(id)).map((zone) => zone.id),
    }))
}

function describeRecipe({ pattern, key, result }: Recipe): ItemInfo['recipes'][number] {
  const slots = groupBy(pattern.join('').replaceAll(' ', ''), (letter) => letter)
  const ingredients = [...slots].map(([letter, { length }]) => ({ items: key[letter]!, count: length }))
  return { count: result.count, ingredients }
}

function otherSources(content: Content): { item: string; source: string }[] {
  const { starters, raids, waves, people, landmarks, ending, rules } = content
  const scrolls = Object.values(rules.tactics.scroll_chance).some(Boolean) ? scrollsIn(content) : []
  const from = (source: string, stacks: readonly Pick<ItemCount, 'item'>[]) =>
    stacks.map(({ item }) => ({ item, source }))
  const { common, rare, epic, legendary } = raids.loot
  return [
    ...from('A gift with your starter', starters.gifts),
    ...[common, rare, epic, legendary].flatMap(({ gear, supplies }) => from('Loot in raids', [...gear, ...supplies])),
    ...scrolls.map(({ id }) => ({ item: id, source: 'Left by the leaders of raids' })),
    ...[...waves.stages.values()].flatMap(({ name, rewards }) => from(`A reward of the stage ${name}`, rewards)),
    ...[...people.trader.sells.keys()].map((item) => ({ item, source: 'Sold by the trader' })),
    ...[...people.quests.values()].flatMap(({ reward }) => from('A reward of quests', reward.items)),
    ...[...people.ranks.values()].flatMap(({ prize }) => from('A prize for beating trainers', prize.items)),
    ...[...landmarks.loot, ...landmarks.kinds.values()].flatMap(({ drops }) => from('Loot at landmarks', drops)),
    ...ending.rematches.flatMap(({ drops }) => from('Won in rematches with guardians', drops)),
    ...from('Won in the final fight', ending.finale.drops),
  ]
}
