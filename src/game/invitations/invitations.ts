import { attachment } from '../../core/attachment'
import { formatDuration } from '../../core/time'
import { UserError } from '../../core/user-error'
import { accountOf } from '../../engine/accounts'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { commandLink } from '../../engine/wording'
import { colored, type Span } from '../../minecraft/text'
import { isIgnoring } from '../chat/ignoring'
import { muteNoticeFor } from '../moderation/sanctions'

export interface Proposal {
  /** The word after /cs in its commands, such as `trade`. */
  readonly kind: string
  /** Completes "Ada invites you to ...". */
  readonly what: string
  readonly lasts: number
  /** Carries it out. If it throws a `UserError`, the invitation stays open. */
  readonly begin: (from: Player, to: Player) => void
}

/** By UUID, so that logging in anew does not let anyone ask again. */
export interface Invitation extends Proposal {
  from: string
  to: string
  readonly until: number
  /** It is kept until it lapses, so that it cannot be sent again at once. */
  isDeclined: boolean
}

/** That one player has sent, and that have yet to lapse. */
const MAX_INVITATIONS = 8

export const invitationsIn = attachment((game: Game) => new Invitations(game))

/** What one player has asked of another. It is only ever a line of chat, and never opens a window. */
export class Invitations {
  private all: Invitation[] = []

  constructor(private readonly game: Game) {}

  /** A sender is not told that they are ignored, which would only send them to another account. */
  send(from: Player, to: Player, proposal: Proposal): void {
    const { game } = this
    const { kind, what, lasts } = proposal

    this.ensureMayAsk(from, to, kind)
    this.all.push({ ...proposal, from: from.uuid, to: to.uuid, until: game.now + lasts, isDeclined: false })
    game.tell(from, `You invited ${to.name}.`)
    if (isIgnoring(game, to, from)) return
    const decline: Span = { text: '[decline]', color: 'gray', click: `/cs ${kind} decline ${from.name}` }
    game.tell(to, `${from.name} invites you to ${what}: `, commandLink(`/cs ${kind} accept ${from.name}`), ' ', decline)
    game.events.emit('cue', { to, name: 'block.note_block.chime' })
  }

  /** The latest that they can answer, from anyone if `from` is left out. One holds only while its sender is online. */
  find(kind: string, to: Player, from?: Player): Invitation | undefined {
    return this.all.findLast((each) => {
      const sender = this.game.players.get(each.from)
      if (!sender || each.kind !== kind || each.to !== to.uuid || each.isDeclined) return false
      return sender === (from ?? sender) && !isIgnoring(this.game, to, sender)
    })
  }

  accept(kind: string, to: Player, from?: Player): void {
    const { invitation, sender } = this.toAnswer(kind, to, from)
    invitation.begin(sender, to)
    this.all = this.all.filter((each) => each !== invitation)
  }

  decline(kind: string, to: Player, from?: Player): void {
    const { invitation, sender } = this.toAnswer(kind, to, from)
    invitation.isDeclined = true
    this.game.tell(to, colored('gray', `You declined. /ignore ${sender.name} hides all their invitations.`))
    this.game.tell(sender, colored('gray', `${to.name} declined.`))
  }

  dropLapsed(): void {
    const { game } = this
    const lapsed = this.all.filter(({ until }) => game.now >= until)
    if (lapsed.length > 0) this.all = this.all.filter(({ until }) => game.now < until)
    for (const { from, to, kind, isDeclined } of lapsed) {
      const sender = game.players.get(from)
      if (sender && !isDeclined)
        game.tell(sender, colored('gray', `Your ${kind} invitation to ${accountOf(game, to).name} has lapsed.`))
    }
  }

  changeUuid(from: string, to: string): void {
    for (const each of this.all) for (const role of ['from', 'to'] as const) if (each[role] === from) each[role] = to
  }

  private ensureMayAsk(from: Player, to: Player, kind: string): void {
    const muteNotice = muteNoticeFor(this.game, from)
    if (muteNotice) throw new UserError(muteNotice)
    const sent = this.all.filter((each) => each.from === from.uuid)
    const earlier = sent.find((each) => each.to === to.uuid && each.kind === kind)
    if (earlier?.isDeclined)
      throw new UserError(`${to.name} declined. You can ask again in ${formatDuration(earlier.until - this.game.now)}`)
    if (earlier) throw new UserError(`${to.name} is already invited`)
    if (sent.length >= MAX_INVITATIONS) throw new UserError('Wait for answers to the invitations that you have sent')
  }

  private toAnswer(kind: string, to: Player, from: Player | undefined): { invitation: Invitation; sender: Player } {
    const invitation = this.find(kind, to, from)
    if (!invitation) throw new UserError('You have no such invitation')
    return { invitation, sender: this.game.players.get(invitation.from)! }
  }
}
