import type { LootRarity, Raids } from '../../content/raids/raids-schema'
import { formatCountdown } from '../../core/time'
import { type BossBar, healthBar, timerBar } from '../../engine/boss-bars'
import { kill } from '../../engine/combat/damage'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { GroundItem, spill } from '../../engine/items/ground-item'
import { OFF_HAND } from '../../engine/items/inventory'
import { closeWindow } from '../../engine/items/open-windows'
import type { BuiltFloor } from '../../engine/world/instance-builder'
import type { World } from '../../engine/world/world'
import { colored } from '../../minecraft/text'
import { BUSH, type Floor, FLOOR, middleOf, type RaidZone, type Tile, tileHolding } from '../../world/dungeon/floor'
import type { Destination } from '../../world/dungeon/plan-floor'
import { contains, markAt } from '../../world/dungeon/tiles'
import type { Chest } from '../containers/chest'
import type { Encounter, Party } from '../runs/encounter'
import { asFound } from '../runs/found-items'
import { enemyScaling, type Might, powerOf } from '../runs/power'
import { encounterOf } from '../runs/runs'
import { Enemy } from './enemy'
import { creditDescent, floorName } from './ladder'
import { Portals } from './portals'
import { Rival } from './rival'
import { rarityLabel, stockChest } from './treasure'
import { Vault } from './vault'

export function floorOf(game: Game, player: Player): RaidFloor | undefined {
  const encounter = encounterOf(game, player)
  return encounter instanceof RaidFloor ? encounter : undefined
}

/** One floor while it is played: it stocks the place, keeps the clock, and lets the party in and out. */
export class RaidFloor implements Encounter {
  /** The only way out with one's finds is a portal. */
  readonly isWon = false
  readonly revivesFallen = false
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
  readonly portals: Portals
  /** The map as it can be walked now. */
  tiles: readonly string[]
  private readonly vault: Vault | undefined
  /** Tells its timer apart from other boss bars. */
  private readonly barId: number
  private readonly lastZones = new WeakMap<Player, RaidZone>()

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
    this.name = floorName(game, destination)
    this.endsAt = game.now + raids.runs.round
    this.barId = game.nextEntityId()
    this.scaling = enemyScaling(
      party.playing.map((player) => powerOf(game, player)),
      raids,
    )
    this.portals = new Portals(game, this)
    this.vault = plan.map.vault && new Vault(game, this, plan.map.vault.gate)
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
    this.guardCandy()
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
    if (this.vault) game.tell(player, 'This floor has a vault. The ', colored('gold', 'Keykeeper'), ' carries its key.')
  }

  tick(): void {
    const { game, party, portals } = this
    portals.tick()
    for (const player of party.playing) {
      if (this.isOutOfTime) {
        game.tell(player, colored('red', 'Time is up.'))
        kill(game, player)
      } else if (player.canAct) {
        this.showZoneOnEntry(player)
        this.vault?.attend(player)
        portals.attend(player)
      }
    }
    for (const player of party.playing) {
      const portal = portals.takenBy(player)
      if (portal === 'exit') party.sendHome(player, 'You escaped from')
      if (portal === 'descent') party.sendOn(player, () => creditDescent(game, player, this.destination))
    }
  }

  release(player: Player): void {
    closeWindow(this.game, player)
    this.vault?.dropKeyOf(player)
  }

  /** Anyone can sprint to a chest in the open, so whatever gives XP goes to the descent's guard, and takes a fight. */
  private guardCandy(): void {
    const guard = this.descentGuard
    if (!guard) return
    for (const { slots } of this.chestsInTheOpen.map(({ chest }) => chest)) {
      slots.forEach((stack, slot) => {
        if (!stack || !this.game.content.items.get(stack.item).xp) return
        guard.carried.push(stack)
        slots[slot] = undefined
      })
    }
  }

  private showZoneOnEntry(player: Player): void {
    const { game } = this
    const zone = this.plan.map.zones.find(({ box }) => contains(box, tileHolding(player)))
    if (!zone || zone === this.lastZones.get(player)) return
    this.lastZones.set(player, zone)
    const { glyph, name } = game.content.raids.themes[zone.theme]
    game.events.emit('title', { to: player, title: `${glyph} ${name}`, subtitle: rarityLabel(game, zone.tier, 'zone') })
  }
}
