import type { Line } from '../../content/creatures-schema'
import type { Zone } from '../../content/zones-schema'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { link, showPage } from '../../engine/items/menus'
import type { MenuButton } from '../../engine/items/window'
import { listStacks } from '../../engine/wording'
import { capitalized, colored } from '../../minecraft/text'
import { weathersOf } from '../../zones/climates'
import { evolutionTerms } from '../../zones/evolution-terms'
import { zoneLabel } from '../../zones/labels'
import { HAUNTS, whenFound } from '../../zones/spawn-pool'
import { iconOf, typeNames } from './cards'
import { spawnPoolsOf } from './spawner'
import { openTeamMenu } from './team-menus'
import { RECORD } from './trainer'
import { passivesOf } from './traits'

/** What a trainer has seen and caught, zone by zone. */
export function openRecordMenu(game: Game, player: Player): void {
  showPage(game, player, {
    title: 'Your record',
    entries: game.content.zones,
    buttonOf: (zone) => zoneButton(game, player, zone),
    back: link('lead', 'Team', () => openTeamMenu(game, player)),
  })
}

/** Such as `Seen 3, caught 1, of 7`. */
export function tally(player: Player, lines: readonly Line[]): string {
  const record = RECORD.of(player)
  const count = (ids: string[]) => lines.filter(({ id }) => ids.includes(id)).length
  return `Seen ${count(record.seen)}, caught ${count(record.caught)}, of ${lines.length}`
}

function zoneButton(game: Game, player: Player, zone: Zone): MenuButton {
  const { seen, caught } = RECORD.of(player)
  const lines = spawnPoolsOf(game.content).get(zone.id)!
  const isBegun = lines.some(({ id }) => seen.includes(id))
  const isComplete = isBegun && lines.every(({ id }) => caught.includes(id))
  const open = () =>
    showPage(game, player, {
      title: zone.name,
      entries: lines,
      buttonOf: (line) => lineCard(game, player, line, zone),
      back: link('book', 'All zones', () => openRecordMenu(game, player)),
    })
  return link(isComplete ? 'enchanted_book' : isBegun ? 'book' : 'paper', zoneLabel(zone), open, tally(player, lines))
}

/** One that is not yet seen says only where to look. */
function lineCard(game: Game, player: Player, line: Line, zone: Zone): MenuButton {
  const record = RECORD.of(player)
  const { id, forms, types, habitat, temperament, drops } = line
  const haunt = capitalized(`${whenFound(line, weathersOf(zone, game.content))}, ${HAUNTS[habitat]}`)
  if (!record.seen.includes(id)) return { icon: 'gray_dye', name: colored('gray', '???'), lore: [haunt] }
  const { name, model } = forms[0]!
  const known = [typeNames(game, types), haunt, capitalized(temperament)]
  if (!record.caught.includes(id)) return { icon: iconOf(model), name: colored('white', `${name} (seen)`), lore: known }
  const later = forms.slice(1).map((form) => `${form.name} from ${evolutionTerms(form, game.content)}`)
  const passives = passivesOf(line, game.content).map((passive) => colored('dark_gray', ` ${passive.name}`))
  const leaves = `Leaves ${listStacks(game, drops) || 'nothing'}`
  return {
    icon: iconOf(model),
    name: colored('green', `${name} (caught)`),
    lore: [...known, ...later, leaves, ...(passives.length > 0 ? ['Can have:', ...passives] : [])],
  }
}
