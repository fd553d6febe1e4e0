import { SECOND } from '../../../core/time'
import { sidebarFor } from '../../../game/guide/sidebar'
import { isSameText, type Text } from '../../../minecraft/text'
import type { Clientbound } from '../packet-types'
import { textNbt } from '../text-nbt'
import type { View, ViewContext } from './view'

const OBJECTIVE = 'cobblesurvival'
const ACTION = { create: 0, retitle: 2 }
const SIDEBAR_POSITION = 1
/** Whole-number scores, which the blank format hides. */
const HIDDEN_SCORES = { type: 0, number_format: 0 } satisfies Partial<Clientbound['scoreboard_objective']>
const REFRESH_EVERY = SECOND / 4

/**
 * The sidebar is a scoreboard with a score for each row. A client keeps its scoreboard through a respawn, and refuses
 * to create the same objective twice, so this view lasts as long as the connection.
 */
export class SidebarView implements View {
  private readonly sent = new Map<string, Text | undefined>()
  private rowsShown: number | undefined

  constructor(private readonly context: ViewContext) {}

  sync(): void {
    const { game, player, out, networkTicks } = this.context
    const isNew = this.rowsShown === undefined
    if (!isNew && (networkTicks + player.id) % REFRESH_EVERY !== 0) return
    const { title, rows } = sidebarFor(game, player)

    if (this.changed('title', title)) {
      const action = isNew ? ACTION.create : ACTION.retitle
      out.send('scoreboard_objective', { name: OBJECTIVE, action, displayText: textNbt(title), ...HIDDEN_SCORES })
    }
    if (isNew) out.send('scoreboard_display_objective', { position: SIDEBAR_POSITION, name: OBJECTIVE })
    for (let index = 0; index < Math.max(rows.length, this.rowsShown ?? 0); index++) this.syncRow(index, rows[index])
    this.rowsShown = rows.length
  }

  private syncRow(index: number, row: Text | undefined): void {
    const { out } = this.context
    const holder = `row${index}`
    if (!this.changed(holder, row)) return
    if (row === undefined) return out.send('reset_score', { entity_name: holder, objective_name: OBJECTIVE })
    // The highest score is at the top.
    out.send('scoreboard_score', { itemName: holder, scoreName: OBJECTIVE, value: -index, display_name: textNbt(row) })
  }

  private changed(topic: string, text: Text | undefined): boolean {
    if (isSameText(text, this.sent.get(topic))) return false
    this.sent.set(topic, text)
    return true
  }
}
