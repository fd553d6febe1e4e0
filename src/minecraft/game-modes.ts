/** In the order of their ids. */
export const GAME_MODES = ['survival', 'creative', 'adventure', 'spectator'] as const

export type GameMode = (typeof GAME_MODES)[number]
