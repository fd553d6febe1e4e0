import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { wayTo } from '../guide/directions'
import { nearArrival, somewhereIn } from '../sites/plots'
import type { SiteKind } from '../sites/site'
import { sitesOf } from '../sites/sites'
import { drawStructure } from '../sites/sketch'
import { inCamp } from '../travel/camp'
import { castOf, type Resident } from './cast'

/** Each of these has one mark, where its person stands. No wall or roof is close enough to hide them. */
const marks = { P: 'person' }

const STALL = drawStructure({
  layers: [
    ['=====', '=====', '=====', '====='],
    ['|bhb|', '  P  ', '|   |', '     '],
    ['|   |', '     ', '|   |', '     '],
    ['| l |', '     ', '|   |', '     '],
    ['rwrwr', 'rwrwr', 'rwrwr', '     '],
  ],
  key: {
    '=': 'spruce_planks',
    '|': 'spruce_fence',
    b: 'composter',
    h: 'bookshelf',
    l: 'lantern[hanging=true]',
    r: 'red_terracotta',
    w: 'calcite',
  },
  marks,
})

const LODGE = drawStructure({
  layers: [
    ['#####', '#===#', '#===#', '#===#', '#####'],
    ['ObcbO', '     ', '  P  ', '     ', 'O   O'],
    ['|   |', '     ', '     ', '     ', '|   |'],
    ['|   |', '     ', '     ', '     ', '|l l|'],
    ['_____', '_===_', '_===_', '_===_', '_=_=_'],
    ['     ', '     ', '  _  ', '     ', '     '],
  ],
  key: {
    '#': 'cobblestone',
    '=': 'spruce_planks',
    _: 'spruce_slab',
    O: 'stripped_spruce_log',
    '|': 'spruce_fence',
    b: 'bookshelf',
    c: 'cartography_table',
    l: 'lantern[hanging=true]',
  },
  marks,
})

const RING = drawStructure({
  layers: [
    ['#.....#', '.......', '...o...', '..ooo..', '...o...', '.......', '#.....#'],
    ['|  t  |', '   P   ', '       ', '       ', '       ', '       ', '|     |'],
    ['|     |', '       ', '       ', '       ', '       ', '       ', 'l     l'],
    ['l     l', '       ', '       ', '       ', '       ', '       ', '       '],
  ],
  key: { '#': 'mud_bricks', '.': 'packed_mud', o: 'red_terracotta', '|': 'spruce_fence', t: 'target', l: 'lantern' },
  marks,
})

export const TRADER_STALLS: SiteKind = {
  id: 'trader',
  plots: (land) => [{ ...inCamp(land), label: 'Trader', structure: () => STALL }],
}

export const WARDEN_LODGES: SiteKind = {
  id: 'warden',
  plots: (land) =>
    land.content.zones
      .filter(({ id }) => castOf(land.content).get(id)!.warden)
      .flatMap((zone) => nearArrival(land, zone))
      .map((place) => ({ ...place, label: 'Warden', structure: () => LODGE })),
}

/** A ring's number is its trainer's place in the zone's cast. */
export const TRAINER_RINGS: SiteKind = {
  id: 'trainer',
  plots: (land) =>
    [...castOf(land.content).values()].flatMap(({ trainers }) =>
      trainers.flatMap(({ zone }, number) =>
        somewhereIn(land, zone, `trainer ${number}`).map((place) => ({
          ...place,
          number,
          isNeeded: true,
          label: 'Trainer',
          structure: () => RING,
        })),
      ),
    ),
}

/** One sentence, or none if there is no way to tell. */
export function whereIs(game: Game, player: Player, { name, zone }: Resident, kind: SiteKind, number = 0): string[] {
  const site = sitesOf(game, kind).find((each) => each.zone === zone.id && each.number === number)
  return site && player.world === game.island ? [`${name} is ${wayTo(player, site.at)}.`] : []
}
