import { accessIn } from '../../commands/access'
import { addCommands } from '../../commands/dispatcher'
import { addBossBars } from '../../engine/boss-bars'
import type { Game } from '../../engine/game'
import { addPlayerSystem, addSystem } from '../../engine/systems'
import { Battler } from '../creatures/battler'
import { recallMissilesOf } from '../ranged/missile'
import { BYPASS_LOCKS, RUN_COMMANDS } from './commands'
import { creatureMight, meetEnemies } from './creature-might'
import { RUN_STATE } from './found-items'
import { InstanceEnemy } from './instance-enemy'
import { partiesIn } from './parties'
import { PARTY_COMMANDS } from './party-commands'
import { encounterOf, runsIn } from './runs'
import { settleOnReturn } from './settlement'

/** Parties, and their stays in instances. What is played there is up to the features above. */
export function install(game: Game): void {
  const { events } = game
  const [runs, parties] = [runsIn(game), partiesIn(game)]
  game.saves.readAtLogin(RUN_STATE)
  // Their finds are at stake until the run is over for them, so another server must be no way out of it.
  game.saves.keepWhile((uuid) => [...runs.all].some(({ members }) => members.has(uuid)))
  addSystem(game, 'encounters', 'runs', () => runs.tick())
  addPlayerSystem(game, 'players', 'runs', meetEnemies)
  events.before('damage', (act) => {
    const { attacker, hit, isSweep } = act.source
    if (attacker instanceof Battler && act.victim instanceof InstanceEnemy && hit && !isSweep)
      act.amount *= creatureMight(game, attacker)
  })
  addBossBars(game, (_, player) => encounterOf(game, player)?.bars ?? [])

  events.during('playerEntering', ({ player }) => runs.of(player)?.noteReturn(player))
  events.during('playerJoined', ({ player }) => !runs.of(player) && settleOnReturn(game, player))
  events.during('playerDied', ({ player }) => runs.of(player)?.noteDeath(player))
  events.during('playerLeaving', ({ player }) => runs.of(player)?.noteLogout(player))
  // What was found and then shot or thrown is settled with the other finds.
  events.during('findsSettling', ({ player }) => recallMissilesOf(game, player))
  events.during('playerLeft', () => parties.disbandAbsent())
  events.during('runEnded', () => parties.disbandAbsent())
  events.during('reloaded', () => runs.onReload())
  events.during('stopping', () => {
    for (const run of runs.all) game.runSafely(`run ${run.id}`, () => run.callOff('The server is stopping.'))
  })
  events.during('uuidChanged', ({ from, to }) => {
    for (const holder of [parties, runs]) holder.changeUuid(from, to)
  })
  events.before('boxAccess', ({ player, cancel }) => {
    if (player.world !== game.island || runs.of(player))
      cancel('Your box is out of reach until you are back on the island')
  })
  accessIn(game).declare(BYPASS_LOCKS, 'operator')
  addCommands(game, [...RUN_COMMANDS, ...PARTY_COMMANDS])
}
