import { Vec3 } from 'vec3'
import { accessIn } from '../../../commands/access'
import type { Player } from '../../../engine/entities/player'
import type { Game } from '../../../engine/game'
import type { HostPlayer, HostServer } from '../types'

/** Undefined once they have left. */
export function hostPlayerOf(serv: HostServer, player: Player): HostPlayer | undefined {
  return serv.players.find(({ id }) => id === player.id)
}

/** Has the host's player read from ours. Assigning to one of these fields changes nothing. */
export function mirrorPlayer(game: Game, player: Player, hostPlayer: HostPlayer): void {
  const fields = {
    position: () => new Vec3(player.x, player.y, player.z),
    yaw: () => hostAngle(player.yaw),
    pitch: () => hostAngle(player.pitch),
    onGround: () => player.onGround,
    op: () => accessIn(game).isOperator(player),
  }
  for (const [name, get] of Object.entries(fields)) {
    Object.defineProperty(hostPlayer, name, { get, set: () => undefined, enumerable: true, configurable: true })
  }
}

/** The host keeps an angle in 256ths of a turn, from -128 to 127. */
const hostAngle = (degrees: number): number => (Math.floor((degrees * 256) / 360) << 24) >> 24
