/** From the easiest. */
export const DIFFICULTIES = ['easy', 'medium', 'hard', 'insane', 'chaos'] as const
/** One on each side of an arena. */
export const GATES = ['north', 'east', 'south', 'west'] as const
export const ARENAS = ['meadow', 'mine', 'snowfield', 'crimson', 'caldera', 'laboratory'] as const

export type Difficulty = (typeof DIFFICULTIES)[number]
export type Gate = (typeof GATES)[number]
export type ArenaName = (typeof ARENAS)[number]
