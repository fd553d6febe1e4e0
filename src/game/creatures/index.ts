import { addCommands } from '../../commands/dispatcher'
import { Mob } from '../../engine/entities/mob'
import { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { handleInput } from '../../engine/inputs'
import { useItemOnMob } from '../../engine/items/item-behaviours'
import { addPlayerSystem } from '../../engine/systems'
import { isConsumable } from '../survival/eating'
import { CREATURES_BEHAVIOURS } from './behaviours'
import { TEAM_COMMANDS } from './commands'
import { companionOf, followBlow, recallCompanion } from './companions'
import { openCreatureMenu } from './creature-menu'
import { addCreatureButton } from './menu-additions'
import { movesButton } from './move-menu'
import { CREATURE_OPERATOR_COMMANDS } from './operator-commands'
import { PAUSED_FIGHT, pauseFight, resumeFight } from './paused-fight'
import { noteSightings } from './record'
import { cureTeam } from './recovery'
import { tendCompanion } from './sending-out'
import { spawnAround } from './spawner'
import { completeCreatures, restTeam } from './team'
import { BOX, RECORD, TRAINER } from './trainer'
import { weighBlow } from './trainer-level'
import { creditCreature } from './victory'

/** Wild creatures, and the teams that trainers make of them. */
export function install(game: Game): void {
  const { events } = game
  game.saves.readAtLogin(TRAINER, BOX, RECORD, PAUSED_FIGHT)
  addPlayerSystem(game, 'players', 'teams', restTeam, cureTeam, tendCompanion, noteSightings)
  addPlayerSystem(game, 'spawning', 'spawning', spawnAround)
  handleInput(game, 'interact', (player, { entityId }) => interact(game, player, entityId))

  events.during('playerEntering', ({ player }) => {
    completeCreatures(game, player)
    resumeFight(game, player)
  })
  events.during('reloaded', () => game.players.forEach((player) => completeCreatures(game, player)))
  events.during('playerLeaving', ({ player }) => {
    pauseFight(game, player)
    recallCompanion(player)
  })
  events.during('playerSpawned', ({ player }) => companionOf(player)?.world !== player.world && recallCompanion(player))
  events.during('attacked', ({ player, victim }) => followBlow(player, victim))
  events.before('attack', (act) => (act.share *= weighBlow(game, act.player, act.victim)))
  events.during('damaged', ({ victim, source: { attacker }, lost }) => {
    if (attacker && victim instanceof Mob) creditCreature(victim as Mob, attacker, lost)
    if (attacker && victim instanceof Player && victim.isAlive) companionOf(victim)?.defend(attacker)
  })
  addCreatureButton(game, (player, creature) => movesButton(game, player, creature))
  for (const addBehaviour of CREATURES_BEHAVIOURS) addBehaviour(game)
  addCommands(game, [...TEAM_COMMANDS, ...CREATURE_OPERATOR_COMMANDS])
}

/** A client's 3 blocks, and slack for a creature that has moved. */
const INTERACT_REACH = 6

/** A right click on a mob. */
function interact(game: Game, player: Player, entityId: number): void {
  if (player.window) return
  player.lastUsedHandAt = game.now
  if (!game.allows('interact', { player, entityId }) || useItemOnMob(game, player)) return
  const companion = companionOf(player)
  if (companion?.id !== entityId || companion.distanceTo(player.eyes) > INTERACT_REACH) return
  // It often gets in the way of one who only wants to eat or drink.
  const { held } = player.inventory
  if (held && isConsumable(game.content.items.get(held.item))) return
  if (game.allows('companionUse', { player, companion })) openCreatureMenu(game, player, companion.creature)
}
