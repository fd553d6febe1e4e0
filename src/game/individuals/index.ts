import { addCommands } from '../../commands/dispatcher'
import type { Game } from '../../engine/game'
import { addPlayerSystem, addSystem } from '../../engine/systems'
import { evolveByZone } from '../creatures/evolution'
import { addCardLines, addCreatureButton } from '../creatures/menu-additions'
import { creaturesOf } from '../creatures/trainer'
import { appraise } from './appraisal'
import { addBattlePerks } from './battle-perks'
import { evolveButton } from './evolve-button'
import { heldItemButton } from './held-items'
import { NICKNAME_COMMANDS, nicknameButton } from './nicknames'
import { perkLines } from './perk-wording'
import { SHELTER, tendShelter } from './shelter'
import { forgetGoneShinies, revealShiny, showSparkles } from './shinies'

/** What makes a creature one's own: what its passive and held item do, its nickname, and a shiny's glitter. */
export function install(game: Game): void {
  const { events } = game
  game.saves.readAtLogin(SHELTER)
  addPlayerSystem(game, 'players', 'individuals', tendShelter, showSparkles, evolveByZone)
  addBattlePerks(game)
  addSystem(game, 'spawning', 'shinies', forgetGoneShinies)
  events.during('creatureSpawned', ({ creature }) => revealShiny(game, creature))
  events.during('creatureCaught', ({ player, caught }) => appraise(game, player, caught))
  events.during('uuidChanged', ({ from, to }) => {
    for (const { firstTrainer } of creaturesOf(game.saves.player(to)))
      if (firstTrainer?.uuid === from) firstTrainer.uuid = to
  })
  addCardLines(game, (_, profile) => perkLines(profile, game.content))
  for (const button of [heldItemButton, nicknameButton, evolveButton])
    addCreatureButton(game, (player, creature) => button(game, player, creature))
  addCommands(game, NICKNAME_COMMANDS)
}
