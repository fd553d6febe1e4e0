import { flatDistance } from '../../core/geometry'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { setBlock } from '../../engine/world/set-block'
import { colored } from '../../minecraft/text'
import { descentBlocks } from '../../world/dungeon/blocks/fixtures'
import { type Floor, middleOf, TILE_SIZE } from '../../world/dungeon/floor'
import type { RaidFloor } from './raid-floor'

type Portal = Floor['portals'][number]

const PORTAL_REACH = 0.75 * TILE_SIZE

/** The ways off a floor. Each takes whoever stands in it for a moment. */
export class Portals {
  isDescentOpen = false
  private readonly stays = new WeakMap<Player, { portal: Portal; since: number }>()

  constructor(
    private readonly game: Game,
    private readonly floor: RaidFloor,
  ) {}

  /** Opens the descent once its guard is dead. */
  tick(): void {
    const { world, plan, descentGuard } = this.floor
    if (this.isDescentOpen || !descentGuard || descentGuard.isAlive) return
    this.isDescentOpen = true
    for (const { at, state } of descentBlocks(plan)) setBlock(this.game, world, at, state, { action: 'open' })
    const news = `${descentGuard.name} is dead. The descent portal is open.`
    this.game.tellAll(world.players, colored('light_purple', news))
  }

  /** Call it on every tick, for each player who can act. */
  attend(player: Player): void {
    const portal = this.floor.plan.portals.find(({ at }) => flatDistance(player, middleOf(at)) <= PORTAL_REACH)
    if (!portal) return void this.stays.delete(player)
    if (portal === this.stays.get(player)?.portal) return
    this.stays.set(player, { portal, since: this.game.now })
    this.game.tell(player, colored('gray', this.hintAt(portal)))
  }

  /** The portal in which a player has stood for long enough. */
  takenBy(player: Player): Portal['kind'] | undefined {
    const { now, content } = this.game
    const stay = this.stays.get(player)
    if (!stay || (stay.portal.kind === 'descent' && !this.isDescentOpen)) return undefined
    return now - stay.since >= content.raids.runs.portal_time ? stay.portal.kind : undefined
  }

  private hintAt({ kind }: Portal): string {
    if (kind === 'exit') return 'Stay here a moment to go home with your loot.'
    return this.isDescentOpen
      ? 'Stay here a moment to descend.'
      : `This portal is shut while ${this.floor.descentGuard!.name} lives.`
  }
}
