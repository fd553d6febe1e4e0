import type { Span } from '../../minecraft/text'

const EITHER = new Intl.ListFormat('en-GB', { type: 'disjunction' })
const ALL = new Intl.ListFormat('en-GB')

export const anyOf = (names: readonly string[]): string => EITHER.format(names)

export const allOf = (names: readonly string[]): string => ALL.format(names)

/** A command that a click runs. */
export const link = (command: string): Span => ({ text: command, color: 'aqua', click: command })
