import type { Item } from '../../content/item-catalog'
import { scaled } from '../../core/geometry'
import { SECOND } from '../../core/time'
import { colored } from '../../minecraft/text'
import type { Game } from '../game'
import { Guardian } from '../guardians/guardian'
import { Projectile } from '../motion/projectile'
import type { Player } from '../player'
import { type Fighter, WIDEST_REACH } from './actor'
import { WildCreature } from './wild'

/** As a client expects of a thrown item. */
const FLIGHT = { gravity: 0.03, ticks: 3 * SECOND }

/** An orb that does not catch comes back, so it stays in the inventory while it flies. */
export function throwOrb(game: Game, player: Player, orb: Item): void {
  const { world } = player
  if ([...world.projectiles].some(({ launch }) => launch.thrower === player)) return
  game.playSound(player, 'entity.ender_pearl.throw')
  new Projectile(game.nextEntityId(), {
    ...FLIGHT,
    thrower: player,
    item: orb.id,
    velocity: scaled(player.facing, game.rules.trainers.throw_speed / SECOND),
    targetsNear: (at) => world.actors.within(WIDEST_REACH, at).filter((actor) => actor.isAlive && !actor.trainer),
    onEnd(_at, hit) {
      if (!hit) return
      game.playSound(hit, 'item.shield.block')
      game.tell(player, colored('red', refusalOf(hit)), colored('gray', ` Your ${orb.name} comes back.`))
    },
  })
}

function refusalOf(target: Fighter): string {
  if (target instanceof WildCreature) return 'Orbs do not catch wild creatures in this version.'
  return `${target.name} ${target instanceof Guardian ? 'is a guardian, and ' : ''}cannot be caught.`
}
