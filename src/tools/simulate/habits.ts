import type { Habitat } from '../../content/creatures-schema'
import { HOUR, MINUTE, SECOND } from '../../core/time'

// All that the simulator assumes of a person. Everything else is the game's own doing. docs/balance.md lists these.

/** The starter and its catches, which the trainer keeps level with one another. */
export const USUAL_TEAM_SIZE = 4
/** Enough for a median, and few enough to wait for. */
export const USUAL_TRAINERS = 9

export const WALKS = {
  toZone: 3 * MINUTE,
  betweenFights: 15 * SECOND,
  toGuardian: 2 * MINUTE,
  afterDeath: 2 * MINUTE,
}

export const HUNTING = {
  habitatShares: { land: 0.7, water: 0.15, air: 0.15 } satisfies Record<Habitat, number>,
  /** They take on the first of these whose name tag is not red, or else the weakest. */
  sightings: 8,
  /** The share of health that they and their lead need to start a fight. For a guardian, all are whole. */
  fitFrom: 0.5,
  /** The share of its health at which an orb is thrown at a wanted creature. */
  throwsAt: 0.5,
}

export const HANDS = {
  mostClicksPerSecond: 3,
  /** A swing comes up to this long after the weapon is ready. */
  hesitation: SECOND / 5,
  accuracy: 0.8,
  /** In blocks. */
  reach: 3,
}

export const FEET = {
  /** In blocks a second: a sprint. */
  speed: 5.6,
  /** The share of specials that they try to get out of, and how long they take to start. */
  dodges: 0.75,
  reaction: 0.4 * SECOND,
}

export const ORDERS = {
  /** From a warning to the key, and the least time between two keys. */
  reaction: 0.4 * SECOND,
  pause: 0.5 * SECOND,
  /** The share of warnings that they answer for their creature. */
  heeds: 0.85,
  /** The share of their moves that are any ready one, in place of the best. */
  slips: 0.15,
}

/** The ways to fight a guardian. Each swings at whatever is in reach. */
export const STYLES = {
  commanding: { givesOrders: true, moves: true },
  watching: { givesOrders: false, moves: true },
  standing: { givesOrders: false, moves: false },
}

export type Style = keyof typeof STYLES

/** Of those who take shortcuts. */
export const CUNNING = {
  /** They wait this long between two tries at a medicine. */
  pause: SECOND / 2,
  /** A catch is worth their orbs while its level leaves them this share of the usual chance. */
  minOdds: 0.1,
  /** They replace a catch once they can get one this many levels higher. */
  upgrade: 4,
  /** In each zone, they give each way of training this long before they compare them. */
  trial: 2 * MINUTE,
  /** They hunt this many levels above their lead. */
  overreach: 12,
}

/** How long they keep at a thing before they give it up. */
export const PATIENCE = {
  wildFight: MINUTE,
  guardianFight: 5 * MINUTE,
  stage: 30 * MINUTE,
  rest: 10 * MINUTE,
  zone: 6 * HOUR,
  /** After this many losses to a guardian, they train the team for one more level. */
  losses: 2,
  /** After this many, they also swap a catch for one of a line that the team lacks. */
  lossesWithOneTeam: 4,
}
