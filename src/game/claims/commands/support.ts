import { type Context, senderOf } from '../../../commands/command'
import { TokenBucket } from '../../../core/token-bucket'
import { UserError } from '../../../core/user-error'
import type { Player } from '../../../engine/entities/player'
import { colored } from '../../../minecraft/text'
import { describeBounds } from '../planning'
import { type Claim, propertyIn } from '../property'
import { guardedPartOf } from '../public-ground'

/** Each change is a write to the disk. The rate is for each millisecond. */
const CHANGES = { most: 20, rate: 1 / 1000 }
const bucketsOf = new WeakMap<Player, TokenBucket>()

export function ensureEnabled({ game }: Context): void {
  if (!game.rules.claims.enabled) throw new UserError('Claims are switched off on this server')
}

/** The sender of a command that changes what they own. */
export function ownerSending(context: Context): Player {
  ensureEnabled(context)
  const player = senderOf(context)
  if (!bucketsOf.has(player)) bucketsOf.set(player, new TokenBucket(CHANGES, context.game.wallClock))
  if (!bucketsOf.get(player)!.take(1)) throw new UserError('That is too many changes at once. Wait a moment')
  return player
}

export function claimUnderSender(context: Context): Claim | undefined {
  const { game } = context
  const player = senderOf(context)
  return player.world === game.island ? propertyIn(game).claimAt(player) : undefined
}

export function listClaims({ game, reply }: Context, uuid: string): void {
  for (const [index, claim] of propertyIn(game).claimsOf(uuid).entries()) {
    const part = guardedPartOf(game, claim)
    const guarded = part ? `only ${describeBounds(part)}` : 'nothing'
    const warning = part === claim.bounds ? '' : `. A guardian or the camp is on it, so it guards ${guarded}`
    reply(`${index + 1}: ${describeBounds(claim.bounds)}`, colored('yellow', warning))
  }
}
