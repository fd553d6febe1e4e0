import { attachment } from '../../core/attachment'
import { isSamePoint, type Point } from '../../core/geometry'
import { SECOND } from '../../core/time'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { canReachBlock } from '../../engine/world/reach'
import type { World } from '../../engine/world/world'
import { plainLine, type SignSide, type SignText } from '../../minecraft/signs'
import { mayBuild } from '../blocks/access'
import { changeSign, showSign, signAt } from './saved-signs'

export interface SignEditor {
  readonly at: Point
  readonly side: SignSide
  readonly openedAt: number
}

/**
 * A held mouse button clicks again before a distant client has the editor. A second editor would close the first, whose
 * answer would use up the one writing.
 */
const REOPENS_AFTER = 2 * SECOND

/** Oldest first: the editors that a player was given, and has not yet closed. A bot may have several. */
const editorsOf = attachment((_: Player) => ({ open: [] as SignEditor[], latest: undefined as SignEditor | undefined }))

/** The one that their client was last to be shown. */
export const latestEditorOf = (player: Player): SignEditor | undefined => editorsOf(player).latest

/** Nobody else may change a sign while this player stays within reach of it. */
export function writerOf(world: World, at: Point): Player | undefined {
  return [...world.players].find((player) => canReachBlock(player, at) && hasEditor(player, at))
}

export function openEditor(game: Game, player: Player, at: Point, side: SignSide): void {
  const editors = editorsOf(player)
  if (editors.open.some((editor) => isSamePoint(editor.at, at) && game.now < editor.openedAt + REOPENS_AFTER)) return
  for (const other of game.players.values()) takeEditorFrom(other, at)
  editors.latest = { at, side, openedAt: game.now }
  editors.open = [...editors.open.filter((editor) => canReachBlock(player, editor.at)), editors.latest]
  // A client shows its player's typing on the sign at once, so even a blank one may need putting right.
  showSign(game, at, signAt(game, at))
}

export function takeEditorFrom(player: Player, at: Point): void {
  const editors = editorsOf(player)
  editors.open = editors.open.filter((editor) => !isSamePoint(editor.at, at))
}

/** As in vanilla, an editor is good for one writing, on either side. */
export function write(game: Game, player: Player, at: Point, side: SignSide, typed: readonly string[]): void {
  if (!hasEditor(player, at) || !mayBuild(game, player, at)) return takeEditorFrom(player, at)
  const lines = vettedLines(game, player, typed.map(plainLine), signAt(game, at)[side])
  // A listener may have broken the sign.
  const mayWrite = hasEditor(player, at) && !signAt(game, at).isWaxed
  takeEditorFrom(player, at)
  if (lines && mayWrite)
    changeSign(game, at, { [side]: { ...signAt(game, at)[side], lines } }, { action: 'write', by: player.uuid })
}

/** Each new line is a way of talking, so mutes and plugins' filters hold. Undefined if one is refused. */
function vettedLines(game: Game, player: Player, lines: string[], old: SignText): string[] | undefined {
  const vetted = []
  for (const [index, message] of lines.entries()) {
    const act = { player, channel: 'sign' as const, message }
    if (message.trim() !== '' && message !== old.lines[index] && !game.allows('talk', act)) return undefined
    vetted.push(plainLine(act.message))
  }
  return vetted
}

const hasEditor = (player: Player, at: Point): boolean =>
  editorsOf(player).open.some((editor) => isSamePoint(editor.at, at))
