import { colored, type Text } from '../../minecraft/text'
import type { Mob } from './mob'

/** For the end of a name tag. It is empty until the mob is hurt. */
export function healthTag(mob: Mob): Text {
  return Math.ceil(mob.health) >= mob.maxHealth ? '' : healthCount(mob)
}

export function healthCount({ health, maxHealth }: Mob): Text {
  return colored('red', ` ❤ ${Math.ceil(health)}/${maxHealth}`)
}
