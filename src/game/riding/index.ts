import { command, senderOf } from '../../commands/command'
import { addCommands } from '../../commands/dispatcher'
import { UserError } from '../../core/user-error'
import { Mob } from '../../engine/entities/mob'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { handleInput } from '../../engine/inputs'
import { addPlayerSystem } from '../../engine/systems'
import { colored } from '../../minecraft/text'
import { openCreatureMenu } from '../creatures/creature-menu'
import { addCreatureButton } from '../creatures/menu-additions'
import { canCarry } from './carriers'
import { CreatureRide } from './creature-ride'
import { giveHints, HINTS } from './hints'
import { rideButton } from './menu'
import { guardianAgainst, mount, stepAside } from './mounting'

declare module '../../engine/events' {
  interface GameActs {
    mount: { readonly player: Player; readonly mob: Mob }
  }
}

/** Large creatures carry their trainers, on land, on water and in the air. */
export function install(game: Game): void {
  const { events } = game
  game.saves.readAtLogin(HINTS)
  addPlayerSystem(game, 'entities', 'riding', carry, giveHints)
  addCreatureButton(game, (player, creature) => rideButton(game, player, creature))
  // On a horse, a llama or a camel, a client sends this in place of opening its own inventory.
  handleInput(game, 'openVehicle', (player) => {
    if (player.ride instanceof CreatureRide && !player.window)
      openCreatureMenu(game, player, player.ride.vehicle.creature)
  })

  events.before('companionUse', ({ player, companion, cancel }) => {
    if (player.isSneaking || !player.world.rules.allowsRiding || !canCarry(game, companion.profile)) return
    cancel()
    // A held button clicks again before the client knows that it is seated.
    const refusal = !player.ride && mount(game, player)
    if (refusal) game.actionBar(player, refusal)
  })
  events.during('dismounted', ({ player, vehicle }) => vehicle instanceof Mob && stepAside(player, vehicle as Mob))
  // A rider may flee, but fights only on foot.
  const getOff = ({ player }: { player: Player }) => player.ride instanceof CreatureRide && player.dismount()
  events.during('attacked', getOff)
  events.during('orderGiven', (event) => event.order !== 'call_back' && getOff(event))

  addCommands(game, [
    command('cobblesurvival ride', {
      who: 'everyone',
      help: 'Gets on your lead creature, if it is large enough, or off it',
      run(context): void {
        const player = senderOf(context)
        if (player.ride) return player.dismount()
        const refusal = mount(game, player)
        if (refusal) throw new UserError(refusal)
      },
    }),
  ])
}

function carry(game: Game, player: Player): void {
  if (!(player.ride instanceof CreatureRide)) return
  const guardian = guardianAgainst(game, player)
  if (!guardian) return player.ride.tick()
  player.dismount()
  game.tell(player, colored('gold', `${guardian.name} startles your mount, and you are set down.`))
}
