import { latestEditorOf, type SignEditor } from '../../../game/signs/writing'
import type { View, ViewContext } from './view'

/** Opens the editor that a player was given. It must follow the sign's block and text, which the client reads. */
export class SignEditorView implements View {
  private shown: SignEditor | undefined

  constructor(private readonly context: Pick<ViewContext, 'player' | 'out'>) {}

  sync(): void {
    const { player, out } = this.context
    const editor = latestEditorOf(player)
    if (!editor || editor === this.shown) return
    this.shown = editor
    out.send('open_sign_entity', { location: editor.at, isFrontText: editor.side === 'front' })
  }
}
