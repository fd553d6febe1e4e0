import { cutToFit } from '../../minecraft/nbt'
import { type Span, spansOf, type Text } from '../../minecraft/text'
import type { Nbt } from './packet-types'

/** The one place where text is encoded for a client. */
export function textNbt(text: Text): Nbt {
  const spans = spansOf(text).filter((span) => span.text !== '')
  const [first = { text: '' }] = spans
  // A client refuses an empty `extra`, and the spans in one inherit the style of their parent.
  const extra = { type: 'list', value: { type: 'compound', value: spans.map(spanFields) } }
  const fields = spans.length > 1 ? { text: nbtString(''), extra } : spanFields(first)
  // Item names and lore are italic unless told otherwise.
  return { type: 'compound', name: '', value: { ...fields, italic: { type: 'byte', value: 0 } } }
}

/** A client reads `§` as a colour code, with no way to escape it. Control characters and half an emoji show as boxes. */
export function nbtString(text: string): Nbt {
  return { type: 'string', value: cutToFit(text.replace(/§|\p{Cs}|[^\P{Cc}\n]/gu, '')) }
}

function spanFields({ text, color, bold, click, draft }: Span): object {
  return {
    text: nbtString(text),
    ...(color && { color: nbtString(color) }),
    ...(bold && { bold: { type: 'byte', value: 1 } }),
    ...(click && clickEvent('run_command', click)),
    ...(draft && clickEvent('suggest_command', draft)),
  }
}

function clickEvent(action: string, value: string): object {
  return { clickEvent: { type: 'compound', value: { action: nbtString(action), value: nbtString(value) } } }
}
