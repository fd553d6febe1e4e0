import { bossBarsFor } from '../../../engine/boss-bars'
import { plainText } from '../../../minecraft/text'
import { uuidFor } from '../entity-packets'
import type { Clientbound } from '../packet-types'
import { textNbt } from '../text-nbt'
import { LastSent, type View, type ViewContext } from './view'

const ACTION = { add: 0, remove: 1, fill: 2, title: 3 }
/** Yellow in ten parts, and plain blue. */
const STYLES = {
  foe: { color: 4, dividers: 2, flags: 0 },
  timer: { color: 1, dividers: 0, flags: 0 },
} satisfies Record<string, Partial<Clientbound['boss_bar']>>

export class BossBarView implements View {
  private readonly shown = new Map<number, LastSent>()

  constructor(private readonly context: Omit<ViewContext, 'networkTicks'>) {}

  sync(): void {
    const { game, player, out } = this.context
    const bars = bossBarsFor(game, player)
    if (bars.length + this.shown.size === 0) return
    const send = (id: number, action: number, fields?: Omit<Clientbound['boss_bar'], 'entityUUID' | 'action'>) =>
      out.send('boss_bar', { entityUUID: uuidFor(id), action, ...fields })

    for (const id of this.shown.keys()) {
      if (bars.some((bar) => bar.id === id)) continue
      this.shown.delete(id)
      send(id, ACTION.remove)
    }
    for (const { id, kind, title, fill } of bars) {
      const isNew = !this.shown.has(id)
      const last = this.shown.get(id) ?? new LastSent()
      this.shown.set(id, last)
      const [hasNewFill, hasNewTitle] = [last.changed('fill', fill), last.changed('title', plainText(title))]
      if (isNew) send(id, ACTION.add, { title: textNbt(title), health: fill, ...STYLES[kind] })
      if (!isNew && hasNewFill) send(id, ACTION.fill, { health: fill })
      if (!isNew && hasNewTitle) send(id, ACTION.title, { title: textNbt(title) })
    }
  }
}
