import type { LivePlayer, Position } from './api.js'
import { element } from './dom.js'
import { STACKING, boxAround, overlap } from './geo.js'
import { type Mark, opening } from './marks.js'
import { type Scene, layerOf, zoneOf } from './scene.js'

type Placed = LivePlayer & { readonly at: Position }

/** About the room that a name takes, in pixels. */
const NAME = { height: 22, widthPerLetter: 8, padding: 14 }
const MAX_ROWS = 5

export function playerDots(scene: Scene): Mark[] {
  return placedIn(scene).map((player) => ({
    key: player.name,
    at: player.at,
    stacking: STACKING.player,
    content: markOf(scene, player, 'mark player', element('i', 'dot')),
  }))
}

/** Names that would cover each other are put in one stack. */
export function playerNames(scene: Scene, map: L.Map): Mark[] {
  const stacks: { players: [Placed, ...Placed[]]; box: DOMRect }[] = []
  // From the south, since a stack grows upwards.
  for (const player of placedIn(scene).sort((a, b) => b.at.z - a.at.z)) {
    const box = boxAround(map, player.at, player.name.length * NAME.widthPerLetter + NAME.padding, NAME.height)
    const stack = stacks.find((other) => overlap(box, other.box))
    if (!stack) stacks.push({ players: [player], box })
    else if (stack.players.push(player) <= MAX_ROWS) {
      stack.box.y -= NAME.height
      stack.box.height += NAME.height
    }
  }
  return stacks.map(({ players }) => ({
    key: players[0].name,
    at: players[0].at,
    stacking: STACKING.name,
    content: element('div', 'names', ...rowsOf(scene, players)),
  }))
}

/** The chosen player is never among those who are left out. */
function rowsOf(scene: Scene, players: readonly Placed[]): HTMLElement[] {
  const inOrder = players.toSorted(
    (a, b) => Number(isChosen(scene, b)) - Number(isChosen(scene, a)) || a.name.localeCompare(b.name),
  )
  const rest = inOrder.length > MAX_ROWS ? inOrder.splice(MAX_ROWS - 1) : []
  const rows = inOrder.map((player) => markOf(scene, player, 'tag', player.name))
  return rest[0] ? [...rows, markOf(scene, rest[0], 'tag more', `${rest.length} more`)] : rows
}

/** One who is in another layer is faint. */
function markOf(scene: Scene, player: Placed, className: string, content: Node | string): HTMLElement {
  const mark = element('div', className, content)
  mark.classList.toggle('elsewhere', layerOf(zoneOf(scene, player.zone)) !== scene.cave)
  mark.classList.toggle('followed', isChosen(scene, player))
  return opening({ kind: 'player', id: player.name }, mark)
}

const placedIn = ({ live }: Scene): Placed[] => live.players.filter((player): player is Placed => Boolean(player.at))

const isChosen = ({ subject }: Scene, { name }: Placed): boolean => subject?.kind === 'player' && subject.id === name
