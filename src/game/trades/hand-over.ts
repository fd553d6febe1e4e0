import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { colored } from '../../minecraft/text'
import { creatureTitle } from '../creatures/cards'
import { companionOf, recallCompanion } from '../creatures/companions'
import { evolveByTrade } from '../creatures/evolution'
import { creatureName } from '../creatures/roster'
import { TEAM_SIZE } from '../creatures/team'
import { type Creature, teamOf, updateCreatures } from '../creatures/trainer'
import { keepLevel } from '../creatures/trainer-level'
import { levelHeldBack, noteParting, progressWith, setProgress } from './holding-back'

export interface Gift {
  readonly from: Player
  readonly to: Player
  /** Of lines that the content defines. */
  readonly creatures: readonly Creature[]
}

/** All leave before any arrives, so that a swap between two full teams sends nobody to the box. It is one commit. */
export function handOverCreatures(game: Game, gifts: readonly Gift[]): void {
  for (const { from, creatures } of gifts) for (const creature of creatures) part(game, from, creature)
  for (const { to, creatures } of gifts) for (const creature of creatures) welcome(game, to, creature)
}

function part(game: Game, trainer: Player, creature: Creature): void {
  keepLevel(game, trainer)
  if (companionOf(trainer)?.creature === creature) recallCompanion(trainer)
  updateCreatures(trainer, ({ team, box }) => {
    const list = team.includes(creature) ? team : box
    list.splice(list.indexOf(creature), 1)
    noteParting(creature, trainer)
  })
}

function welcome(game: Game, trainer: Player, creature: Creature): void {
  const progress = progressWith(game, creature, trainer)
  const place = teamOf(trainer).length < TEAM_SIZE ? 'team' : 'box'
  updateCreatures(trainer, (lists) => lists[place].push(creature))
  game.tell(trainer, colored('green', `${creatureName(game, creature)} joined your ${place}.`))
  evolveByTrade(game, trainer, creature)
  setProgress(game, creature, progress)
  const level = levelHeldBack(creature)
  if (level === undefined) return
  const news = `It is held back to ${creatureTitle(game, creature)}, and comes back to Lv ${level} as your own level rises.`
  game.tell(trainer, colored('gray', news))
}
