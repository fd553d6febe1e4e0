import type { Player } from '../../engine/entities/player'
import type { Outbox } from './outbox'
import { textNbt } from './text-nbt'

const BRAND = 'cobblesurvival'
const CREATE_TEAM = 0
const NO_COLOR = 21

/** What a client is told once, after its login, and keeps through every respawn and change of world. */
export function sendJoinPackets(out: Outbox, { name }: Player): void {
  const brand = Buffer.concat([Buffer.of(BRAND.length), Buffer.from(BRAND)])
  out.send('custom_payload', { channel: 'minecraft:brand', data: brand })
  // A client pushes its own player away from any creature or player that it overlaps, even off a ledge, unless one of the
  // two is in a team that never collides. Nobody else hears of this team, so no name tag changes.
  out.send('teams', {
    team: 'unpushable',
    mode: CREATE_TEAM,
    name: textNbt(''),
    friendlyFire: 0,
    nameTagVisibility: 'always',
    collisionRule: 'never',
    formatting: NO_COLOR,
    prefix: textNbt(''),
    suffix: textNbt(''),
    players: [name],
  })
}
