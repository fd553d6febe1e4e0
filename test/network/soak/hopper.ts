import { setTimeout as sleep } from 'node:timers/promises'
import { WireClient } from '../../support/wire-client'

const SHIFT_CLICK = 1
const CHEST_SLOTS = 27
/** No visit is long enough for keep-alives, whose timer can outlive a connection. */
const OPTIONS = { clientSettings: { viewDistance: 2 }, keepAlive: false }

/** A bot that goes from server to server, and moves things in and out of each one's chest. */
export class Hopper {
  readonly counts = { visits: 0, transfers: 0, moves: 0, refusals: 0 }
  /** What it has found amiss. */
  readonly faults = []
  creatures = []
  private lastVisit = 0
  /** What it has asked for without hearing back, which may or may not have happened. */
  private unheard = { visits: 0, creatures: 0 }
  private owed = 0
  private session
  /** Where a server has told it to go. */
  private sentTo

  constructor(
    readonly name,
    private readonly site,
    private readonly random,
  ) {}

  async hopUntil(isDone) {
    while (!isDone()) {
      // Being cut short is what the soak is about.
      const server = this.sentTo ?? this.site.pickServer(this.random)
      this.sentTo = undefined
      await this.visit(server).catch(() => sleep(200))
    }
    this.session?.client.socket.destroy()
  }

  /** Logs in, and checks that nothing that it has been told of has been taken back or has happened twice. */
  async enter({ port }) {
    const earlier = this.session
    const session = (this.session = new WireClient(port, this.name, OPTIONS))
    try {
      await session.until('health', () => session.packets('update_health').length > 0)
    } catch (error) {
      if (session.farewell) this.counts.refusals++
      throw error
    } finally {
      earlier?.client.socket.destroy()
    }
    this.unheard.visits++
    const { number, creatures } = JSON.parse((await session.say('/visit', /^Visit /)).slice('Visit '.length))
    const check = (isRight, what) => isRight || this.faults.push(`${this.name}, on visit ${number}: ${what}`)
    const gained = creatures.length - this.creatures.length
    check(number > this.lastVisit && number <= this.lastVisit + this.unheard.visits, `the last was ${this.lastVisit}`)
    check(new Set(creatures).size === creatures.length, 'a creature is doubled')
    check(
      this.creatures.every((id) => creatures.includes(id)),
      'a creature is lost',
    )
    check(gained >= this.owed && gained <= this.owed + this.unheard.creatures, `${gained} new creatures`)
    Object.assign(this, { creatures, lastVisit: number, owed: 0, unheard: { visits: 0, creatures: 0 } })
    this.counts.visits++
    return session
  }

  private async visit(server) {
    const { random, site } = this
    const session = await this.enter(server)
    if (random.chance(0.15)) {
      this.unheard.creatures++
      await session.say('/cs creature @s mossling 5', /^Gave /)
      this.unheard.creatures--
      this.owed++
    }
    await session.say(`/gift ${random.pick(site.names)}`, /^Gifted/)
    await this.trade(session)
    if (random.chance(0.5)) await this.askToHop(session, server)
    // Otherwise it stays, until its next login puts it out.
    if (this.sentTo || random.chance(0.5)) session.client.socket.destroy()
  }

  /** It does not wait for a server or a network that is away. */
  private async askToHop(session, from) {
    const { name } = this.random.pick(this.site.members.filter(({ server }) => server.port !== from.port))
    session.client.write('chat_command', { command: `cs server ${name}` })
    const transfer = session.until('a transfer', () => session.packets('transfer')[0])
    this.sentTo = await Promise.race([transfer, sleep(1500)])
    if (this.sentTo) this.counts.transfers++
  }

  private async trade(session) {
    const { random, site } = this
    const opened = session.packets('open_window').length
    session.client.write('block_place', site.clickOn(site.chest))
    const { windowId } = await session.until('the chest', () => session.packets('open_window')[opened])
    const shown = () => session.packets('window_items').findLast((packet) => packet.windowId === windowId)
    const { items } = await session.until("the chest's items", shown)
    const filled = items.flatMap(({ itemCount }, slot) => (itemCount > 0 ? slot : []))
    const [theirs, ours] = [filled.filter((slot) => slot < CHEST_SLOTS), filled.filter((slot) => slot >= CHEST_SLOTS)]
    for (const slot of [theirs, ours].flatMap((slots) => random.shuffled(slots).slice(0, 2))) {
      const unpredicted = { stateId: -1, changedSlots: [], cursorItem: { itemCount: 0 } }
      session.client.write('window_click', { windowId, slot, mouseButton: 0, mode: SHIFT_CLICK, ...unpredicted })
      this.counts.moves++
    }
    session.client.write('close_window', { windowId })
    await session.echo()
  }
}
