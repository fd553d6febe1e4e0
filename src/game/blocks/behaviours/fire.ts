import type { Point } from '../../../core/geometry'
import type { Player } from '../../../engine/entities/player'
import type { Game } from '../../../engine/game'
import { addItemBehaviour } from '../../../engine/items/item-behaviours'
import { addBlockBehaviour, named, type PlacedBlock } from '../../../engine/world/block-behaviours'
import { hasOpenWay, middleOfBlock } from '../../../engine/world/reach'
import { maySetBlocks, scheduleTick, setBlock, setProperties } from '../../../engine/world/set-block'
import { AIR, blockName, blockState, propertiesOf, withProperties } from '../../../minecraft/block-states'
import { isAir } from '../../../minecraft/block-traits'
import { towards } from '../../../minecraft/directions'
import { reworkBlock } from '../reworking'
import { isSupported } from '../support'

/** As in vanilla, a fire may age at each of its ticks, and with nothing to burn it goes out past this age. */
const AGING = { every: [30, 39], chance: 1 / 3, oldest: 3 } as const
/** A fire on these never goes out. */
const EVERLASTING = /^(netherrack|magma_block)$/

/** Flint and steel starts a fire, which burns out and never spreads. A candle is snuffed by hand. */
export function install(game: Game): void {
  addItemBehaviour(game, {
    matches: ({ id }) => id === 'flint_and_steel' || id === 'fire_charge',
    useOnBlock: (player, slot, _, hit) => kindle(game, player, slot, towards(hit.at, hit.face)),
  })
  addBlockBehaviour(game, {
    matches: named(/^fire$/),
    scheduledTick: (fire, { by }) => burn(game, fire, by),
  })
  addBlockBehaviour(game, {
    matches: (state) => blockName(state).endsWith('candle') && propertiesOf(state).lit === 'true',
    use: (player, block) =>
      !player.inventory.held &&
      reworkBlock(game, player, block, withProperties(block.state, { lit: false }), {
        sound: 'block.candle.extinguish',
      }),
  })
}

function kindle(game: Game, player: Player, slot: number, at: Point): boolean {
  const { world, inventory, uuid } = player
  const place = { world, at, state: world.blockHolding(at) }
  const fire = ['soul_fire', 'fire']
    .map((name) => blockState(name))
    .find((state) => isSupported(game, { ...place, state }))
  if (fire === undefined || !isAir(place.state) || !hasOpenWay(player, at)) return false
  const isSpared = (other: Player) => other !== player && other.isVulnerable && !game.mayHarm(player, other)
  if (world.playersWithin(1.5, middleOfBlock(at)).some(isSpared)) {
    game.actionBar(player, 'That is too close to another player')
    return true
  }
  const isCharge = inventory.slots[slot]?.item === 'fire_charge'
  const lighting = isCharge
    ? { sound: 'item.firecharge.use', spends: slot }
    : { sound: 'item.flintandsteel.use', isPredicted: true }
  if (reworkBlock(game, player, place, fire, lighting)) scheduleBurning(game, place, uuid)
  return true
}

function burn(game: Game, fire: PlacedBlock, by: string | undefined): void {
  const { world, at, state } = fire
  const cause = { action: 'burn_out', by }
  const ground = blockName(world.blockHolding(towards(at, 'down')))
  if (EVERLASTING.test(ground) || !maySetBlocks(game, world, [at], cause)) return
  const age = Number(propertiesOf(state).age)
  if (age > AGING.oldest) return setBlock(game, world, at, AIR, cause)
  if (game.random.chance(AGING.chance)) setProperties(game, world, at, { age: age + 1 }, { action: 'reshape', by })
  scheduleBurning(game, fire, by)
}

/** A place has one scheduled tick, so a long one would hold up the sand or the button that is put there next. */
function scheduleBurning(game: Game, { world, at }: PlacedBlock, by: string | undefined): void {
  scheduleTick(game, world, at, game.random.int(...AGING.every), { action: 'burn_out', by })
}
