import { type AdvancementProgress, advancementProgressOf } from '../../../game/advancements/earning'
import { advancementsFrame, advancementsUpdate } from '../advancement-packets'
import type { View, ViewContext } from './view'

/** A client keeps its advancements through a respawn, so only a login or a reload sends the tree. */
export class AdvancementView implements View {
  private sent: AdvancementProgress | undefined

  constructor(private readonly context: Omit<ViewContext, 'networkTicks'>) {}

  sync(): void {
    const { game, player, out } = this.context
    const { sent } = this
    const progress = advancementProgressOf(player)
    if (!progress || progress === sent) return
    this.sent = progress
    if (sent?.tree === progress.tree) out.send('advancements', advancementsUpdate(progress, sent.taken))
    else out.sendFrame(advancementsFrame(progress, game.content.items))
  }
}
