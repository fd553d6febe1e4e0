import type { LootRarity, Raids } from '../../content/raids/raids-schema'
import { flatDistance } from '../../core/geometry'
import { formatCountdown } from '../../core/time'
import { AIR } from '../../minecraft/block-states'
import { type Text, colored } from '../../minecraft/text'
import { descentBlocks, gateBlocks } from '../../world/dungeon/blocks/fixtures'
import {
  BUSH,
  FLOOR,
  type Floor,
  GATE,
  type RaidZone,
  TILE_SIZE,
  type Tile,
  middleOf,
  tileHolding,
} from '../../world/dungeon/floor'
import type { Destination } from '../../world/dungeon/plan-floor'
import { contains, markAt } from '../../world/dungeon/tiles'
import { type BossBar, healthBar, timerBar } from '../boss-bars'
import type { Game } from '../game'
import type { Chest } from '../items/chest'
import { GroundItem, spill } from '../items/ground-item'
import { OFF_HAND, type Stack } from '../items/inventory'
import { closeWindow } from '../items/open-windows'
import type { Player } from '../player'
import { asFound } from '../runs/found-items'
import type { BuiltFloor } from '../runs/instance-builder'
import type { Party, Venue } from '../runs/venue'
import { hurtPlayer } from '../survival/health'
import type { World } from '../world'
import { Enemy } from './enemy'
import { creditDescent, nameOf } from './ladder'
import { type Might, enemyScaling, powerOf } from './power'
import { Rival } from './rival'
import { rarityLabel, stockChest } from './treasure'

type Portal = Floor['portals'][number]

const GATE_REACH = 1.5 * TILE_SIZE
const PORTAL_REACH = 0.75 * TILE_SIZE

/** One floor while it is played: its enemies, chests, vault, portals and clock. */
export class RaidFloor implements Venue {
  /** The only way out with one's finds is a portal. */
  readonly isWon = false
  readonly keepsake = 'your ladder'
  /** As it was when the floor was built. */
  readonly raids: Raids
  readonly plan: Floor
  readonly minimap: Uint8Array
  readonly name: string
  readonly scaling: Might
  readonly enemies: readonly Enemy[]
  readonly chests: readonly { chest: Chest; rarity: LootRarity }[]
  readonly endsAt: number
  /** Tells its timer apart from other boss bars. */
  private readonly barId: number
  /** The map as it can be walked now. */
  tiles: readonly string[]
  isVaultOpen = false
  isDescentOpen = false
  /** What each player stands in, and since when. */
  private readonly visits = new WeakMap<Player, { zone?: RaidZone; place?: Portal | 'gate'; since: number }>()

  constructor(
    private readonly game: Game,
    readonly world: World,
    private readonly destination: Destination,
    { floor: plan, minimap, raids }: BuiltFloor & { raids: Raids },
    private readonly party: Party,
  ) {
    this.raids = raids
    this.plan = plan
    this.minimap = minimap
    this.tiles = plan.map.tiles
    this.name = nameOf(game, destination)
    this.endsAt = game.now + raids.runs.round
    this.barId = game.nextEntityId()
    this.scaling = enemyScaling(
      party.playing.map((player) => powerOf(game, player)),
      raids,
    )
    world.spawn = middleOf(plan.start)
    world.fixedHour = raids.biomes[plan.spec.biome]!.hour
    this.chests = plan.chests.map(({ at, rarity, loot }) => ({
      chest: stockChest(game, world, at, rarity, loot),
      rarity,
    }))
    for (const { at, stack } of plan.groundLoot) new GroundItem(game, world, middleOf(at), asFound(stack))
    this.enemies = plan.enemies.map(
      (placement) => new (placement.role === 'rival' ? Rival : Enemy)(game, this, placement),
    )
  }

  get status(): string {
    return `seed ${this.plan.seed}, ${formatCountdown(this.endsAt - this.game.now)} left`
  }

  get isOutOfTime(): boolean {
    return this.game.now >= this.endsAt
  }

  get bars(): BossBar[] {
    const left = Math.max(0, this.endsAt - this.game.now)
    const timer = timerBar(this.barId, `${this.name} - ${formatCountdown(left)}`, left / this.raids.runs.round)
    const guard = this.descentGuard
    return guard?.isAlive && guard.target ? [timer, healthBar(guard, colored('red', guard.name))] : [timer]
  }

  get chestsInTheOpen(): RaidFloor['chests'][number][] {
    const { vault } = this.plan.map
    return this.chests.filter(({ chest }) => !vault || !contains(vault.box, tileHolding(chest.block)))
  }

  get descentGuard(): Enemy | undefined {
    return this.enemies.find(({ placement: { role } }) => role === 'descent_guard' || role === 'boss')
  }

  isOpen(tile: Tile): boolean {
    return [FLOOR, BUSH].includes(markAt(this.tiles, tile))
  }

  briefing({ isWatching }: Player): string[] {
    return [isWatching ? 'Watch your party' : 'Reach a portal to keep what you find']
  }

  admit(player: Player): void {
    const { game, plan } = this
    const { inventory } = player
    closeWindow(game, player)
    player.enter(this.world, this.world.spawn)
    player.face(middleOf([this.tiles.length / 2, this.tiles.length / 2]))
    if (player.isWatching) return
    const map = asFound({ item: game.content.raids.runs.map_item, count: 1 })
    if (!inventory.slots[OFF_HAND]) inventory.slots[OFF_HAND] = map
    else if (inventory.add(map, game.content.items)) spill(game, player, [map])
    game.events.emit('title', {
      to: player,
      title: this.name,
      subtitle: colored('gray', `Danger x${plan.spec.danger}`),
    })
    game.tell(player, colored('gold', `You enter ${this.name}`), colored('gray', ` (seed ${plan.seed})`))
    game.tell(
      player,
      'Loot what you can, and stand in a portal before time runs out: ',
      colored('green', 'green'),
      ' leads home, and ',
      colored('light_purple', 'purple'),
      ' deeper once its guard is dead. If you die, you lose only what you found.',
    )
    if (plan.map.vault)
      game.tell(player, 'This floor has a vault. The ', colored('gold', 'Keykeeper'), ' carries its key.')
  }

  tick(): void {
    const { game, party } = this
    if (!this.isDescentOpen && this.descentGuard?.isAlive === false) this.openDescent()
    for (const player of party.playing) {
      if (this.isOutOfTime) {
        game.tell(player, colored('red', 'Time is up.'))
        hurtPlayer(game, player, { type: 'generic_kill', amount: player.health })
      } else if (player.canAct) {
        this.noteWhereabouts(player)
      }
    }
    for (const player of party.playing) {
      const portal = this.portalTakenBy(player)
      if (portal === 'exit') party.sendHome(player, 'You escaped from')
      if (portal === 'descent') party.sendOn(player, () => creditDescent(game, player, this.destination))
    }
  }

  /** The key stays on the floor when its holder does not, so the rest of the party can still open the vault. */
  release(player: Player): void {
    closeWindow(this.game, player)
    const key = this.takeKeyFrom(player)
    if (key) spill(this.game, player, [key])
  }

  /** The portal in which a player has stood for long enough. */
  private portalTakenBy(player: Player): Portal['kind'] | undefined {
    const { place, since = 0 } = this.visits.get(player) ?? {}
    if (typeof place !== 'object' || (place.kind === 'descent' && !this.isDescentOpen)) return undefined
    return this.game.now - since >= this.game.content.raids.runs.portal_time ? place.kind : undefined
  }

  private noteWhereabouts(player: Player): void {
    const { game, plan } = this
    const { zones, vault } = plan.map
    const before = this.visits.get(player)
    const zone = zones.find(({ box }) => contains(box, tileHolding(player))) ?? before?.zone
    const isAtGate = vault && !this.isVaultOpen && flatDistance(player, middleOf(vault.gate)) <= GATE_REACH
    const place = isAtGate ? 'gate' : plan.portals.find(({ at }) => flatDistance(player, middleOf(at)) <= PORTAL_REACH)
    this.visits.set(player, { zone, place, since: before && before.place === place ? before.since : game.now })
    if (zone && zone !== before?.zone) this.showZone(player, zone)
    if (isAtGate && this.takeKeyFrom(player)) this.openVault(player)
    else if (place && place !== before?.place) game.tell(player, colored('gray', this.hintAt(place)))
  }

  private hintAt(place: Portal | 'gate'): string {
    if (place === 'gate') return 'The vault is locked. The Keykeeper has its key.'
    if (place.kind === 'exit') return 'Stay here a moment to go home with your loot.'
    return this.isDescentOpen
      ? 'Stay here a moment to descend.'
      : `This portal is shut while ${this.descentGuard!.name} lives.`
  }

  private showZone(player: Player, { theme, tier }: RaidZone): void {
    const { glyph, name } = this.game.content.raids.themes[theme]
    this.game.events.emit('title', {
      to: player,
      title: `${glyph} ${name}`,
      subtitle: rarityLabel(this.game, tier, 'zone'),
    })
  }

  private openVault(opener: Player): void {
    this.isVaultOpen = true
    this.tiles = this.tiles.map((row) => row.replace(GATE, FLOOR))
    for (const block of gateBlocks(this.plan)) this.world.setBlock(block, AIR)
    this.game.playSound(opener, 'block.iron_door.open')
    this.tellAll(colored('gold', `${opener.name} opened the vault.`))
  }

  private openDescent(): void {
    this.isDescentOpen = true
    for (const { at, state } of descentBlocks(this.plan)) this.world.setBlock(at, state)
    this.tellAll(colored('light_purple', `${this.descentGuard!.name} is dead. The descent portal is open.`))
  }

  private takeKeyFrom({ inventory }: Player): Stack | undefined {
    const slot = inventory.slots.findIndex((stack) => stack?.found && stack.item === this.raids.runs.key_item)
    const key = inventory.slots[slot]
    if (key) inventory.slots[slot] = undefined
    return key
  }

  private tellAll(text: Text): void {
    for (const player of this.world.players) this.game.tell(player, text)
  }
}
