import { flatDistance } from '../../core/geometry'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { spill } from '../../engine/items/ground-item'
import type { Stack } from '../../engine/items/inventory'
import { setBlock } from '../../engine/world/set-block'
import { AIR } from '../../minecraft/block-states'
import { colored } from '../../minecraft/text'
import { gateBlocks } from '../../world/dungeon/blocks/fixtures'
import { FLOOR, GATE, middleOf, type Tile, TILE_SIZE } from '../../world/dungeon/floor'
import type { RaidFloor } from './raid-floor'

const GATE_REACH = 1.5 * TILE_SIZE

/** A floor's locked room. Its gate opens to whoever walks up with the key. */
export class Vault {
  private isOpen = false
  /** Those who have been told that it is locked, until they walk away. */
  private readonly callers = new WeakSet<Player>()

  constructor(
    private readonly game: Game,
    private readonly floor: RaidFloor,
    private readonly gate: Tile,
  ) {}

  /** Call it on every tick, for each player who can act. */
  attend(player: Player): void {
    if (this.isOpen || flatDistance(player, middleOf(this.gate)) > GATE_REACH) return void this.callers.delete(player)
    if (this.takeKeyFrom(player)) return this.open(player)
    if (this.callers.has(player)) return
    this.callers.add(player)
    this.game.tell(player, colored('gray', 'The vault is locked. The Keykeeper has its key.'))
  }

  /** The key stays on the floor when its holder does not, so the rest of the party can still get in. */
  dropKeyOf(player: Player): void {
    const key = this.takeKeyFrom(player)
    if (key) spill(this.game, player, [key])
  }

  private open(opener: Player): void {
    const { game, floor } = this
    this.isOpen = true
    floor.tiles = floor.tiles.map((row) => row.replace(GATE, FLOOR))
    for (const block of gateBlocks(floor.plan))
      setBlock(game, floor.world, block, AIR, { action: 'open', by: opener.uuid })
    game.playSound(opener, 'block.iron_door.open')
    game.tellAll(floor.world.players, colored('gold', `${opener.name} opened the vault.`))
  }

  private takeKeyFrom({ inventory }: Player): Stack | undefined {
    const slot = inventory.slots.findIndex((stack) => stack?.found && stack.item === this.floor.raids.runs.key_item)
    const key = inventory.slots[slot]
    if (key) inventory.slots[slot] = undefined
    return key
  }
}
