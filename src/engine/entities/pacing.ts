/** A client glides a creature to each new place over this many ticks, so a calm one is told of only this often. */
export const STRIDE = 3
