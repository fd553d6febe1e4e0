import { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { handleInput } from '../../engine/inputs'
import { addPlayerSystem } from '../../engine/systems'
import { BED, onTopOfBed } from './beds'
import { SURVIVAL_BEHAVIOURS } from './behaviours'
import { BODY } from './body'
import { feelElements } from './elements'
import { feelMove } from './footwork'
import { exert, HUNGER } from './hunger'
import { liveOnFood } from './metabolism'

/** Hunger, breath, fire, falls, beds, and coming back to life. */
export function install(game: Game): void {
  const { events } = game
  game.saves.readAtLogin(HUNGER, BODY, BED)
  addPlayerSystem(game, 'players', 'survival', liveOnFood, feelElements)
  handleInput(game, 'respawn', (player) => respawn(game, player))

  events.during('playerMoved', ({ player, from, wasOnGround }) => feelMove(game, player, from, wasOnGround))
  events.during('blockBroken', ({ player }) => player && exert(player, 'dig'))
  events.during('attacked', ({ player }) => exert(player, 'blow'))
  events.during('damaged', ({ victim, source }) => victim instanceof Player && source.attacker && exert(victim, 'blow'))
  events.during('playerTeleported', ({ player }) => (BODY.of(player).fallen = 0))
  events.during('playerDied', ({ player }) => (BODY.of(player).burnsFor = 0))
  events.during('playerRevived', ({ player }) => {
    for (const data of [HUNGER, BODY]) data.reset(player)
  })
  for (const addBehaviour of SURVIVAL_BEHAVIOURS) addBehaviour(game)
}

/** Death costs only the walk back. */
function respawn(game: Game, player: Player): void {
  const { head } = BED.of(player)
  player.revive()
  player.teleport(head && player.world === game.island ? onTopOfBed(head) : player.world.spawn)
}
