import { flatDistance, type Point } from '../../core/geometry'
import type { Player } from '../../engine/entities/player'
import { restoreProps } from '../../engine/entities/saved-prop'
import type { Game } from '../../engine/game'
import { handleInput } from '../../engine/inputs'
import { addItemBehaviour } from '../../engine/items/item-behaviours'
import { blockName } from '../../minecraft/block-states'
import { isBoatItem } from '../../minecraft/boats'
import { countStatistic } from '../advancements/statistics'
import { mayBuild } from '../blocks/access'
import { breakBlock } from '../blocks/breaking'
import { Boat, SAVED_BOATS } from './boat'
import { fleetOf, takeCharge } from './fleet'
import { launch } from './launching'
import { Seat } from './seat'

const CENTIMETRES = 100

/** Boats and rafts, as in Minecraft. */
export function install(game: Game): void {
  const { events } = game
  restoreProps(game, SAVED_BOATS, (at, state) => new Boat(game, at, state))
  addItemBehaviour(game, {
    matches: ({ id }) => isBoatItem(id),
    use: (player, slot) => launch(game, player, slot),
    // A real client follows this with a use of the item. Mineflayer fails to write that packet.
    useOnBlock(player, slot) {
      launch(game, player, slot)
      return true
    },
  })
  handleInput(game, 'moveVehicle', (player, { to, yaw }) => row(game, player, to, yaw))
  handleInput(game, 'paddle', (player, { left, right }) => boatDrivenBy(player)?.setPaddles(left, right))
  for (const change of ['mounted', 'dismounted'] as const) {
    events.during(change, ({ vehicle }) => {
      if (!(vehicle instanceof Boat)) return
      vehicle.onCrewChanged()
      if (vehicle.helm) takeCharge(game, vehicle.helm.driver, vehicle)
    })
  }
  events.during('uuidChanged', ({ from, to }) => {
    for (const boat of fleetOf(game, from)) {
      boat.owner = to
      boat.noteChange()
    }
  })
}

const boatDrivenBy = ({ ride }: Player): Boat | undefined =>
  ride instanceof Seat && ride.helm ? ride.vehicle : undefined

function row(game: Game, player: Player, to: Point, yaw: number): void {
  const boat = boatDrivenBy(player)
  const blocks = boat ? flatDistance(boat, to) : 0
  if (!boat?.helm?.steerTo(to, yaw) || blocks === 0) return
  countStatistic(player, 'boat_one_cm', blocks * CENTIMETRES)
  // A client leaves it to the server to clear a lily pad out of its way.
  for (const at of boat.berth.cells()) {
    if (blockName(boat.world.blockHolding(at)) === 'lily_pad' && mayBuild(game, player, at))
      breakBlock(game, boat.world, at, { action: 'break', by: player.uuid })
  }
}
