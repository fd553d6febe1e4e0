/**
 * A calm mob's moves are sent once in so many ticks, which is how long a client takes to glide to a new place. Far from
 * players it also moves only in those ticks, and then that many times as far.
 */
export const STRIDE = 3

/** A mob with a player this near moves on every tick. */
export const CLOSE_RANGE = 16
