import type { Item } from '../../content/item-catalog'
import { colored } from '../../minecraft/text'
import type { Game } from '../game'
import { Guardian } from '../guardians/guardian'
import { Projectile } from '../motion/projectile'
import type { Player } from '../player'

/** An orb that does not catch comes back, so it stays in the inventory while it flies. */
export function throwOrb(game: Game, player: Player, orb: Item): void {
  const { projectiles } = player.world
  if ([...projectiles].some(({ thrown }) => thrown.thrower === player)) return
  game.playSound(player, 'entity.ender_pearl.throw')
  projectiles.add(
    new Projectile(game.nextEntityId(), {
      thrower: player,
      item: orb.id,
      blocksPerSecond: game.rules.trainers.throw_speed,
      canHit: (actor) => actor.isAlive && !actor.trainer,
      onHit(actor) {
        game.playSound(actor, 'item.shield.block')
        const refusal =
          actor instanceof Guardian
            ? colored('red', `${actor.name} is a guardian, and cannot be caught.`)
            : colored('gray', 'Orbs do not catch wild creatures in this version.')
        game.tell(player, refusal, colored('gray', ` Your ${orb.name} comes back.`))
      },
    }),
  )
}
