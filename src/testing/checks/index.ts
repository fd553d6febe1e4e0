import type { Check } from '../quick-check/check'
import { coldNeedsFur } from './cold-needs-fur'
import { flyersFly } from './flyers-fly'
import { guardianAppearsAndReturns } from './guardian-appears-and-returns'
import { heatNeedsHide } from './heat-needs-hide'
import { levelPressureCutsXp } from './level-pressure-cuts-xp'
import { lowlandsAreMild } from './lowlands-are-mild'
import { minibossHoldsCreeps } from './miniboss-holds-creeps'
import { mirePoisonsWithoutWaders } from './mire-poisons-without-waders'
import { newPlayerJourney } from './new-player-journey'
import { raidCanBeCleared } from './raid-can-be-cleared'
import { raidDeathKeepsLadder } from './raid-death-keeps-ladder'
import { raidsArePrivate } from './raids-are-private'
import { spawnPoolsAreZoned } from './spawn-pools-are-zoned'
import { spawnSurvey } from './spawn-survey'
import { stageCanBeWon } from './stage-can-be-won'

/** In the order in which they run. */
export const CHECKS: readonly Check[] = [
  spawnPoolsAreZoned,
  spawnSurvey,
  flyersFly,
  coldNeedsFur,
  heatNeedsHide,
  lowlandsAreMild,
  guardianAppearsAndReturns,
  mirePoisonsWithoutWaders,
  levelPressureCutsXp,
  raidDeathKeepsLadder,
  raidsArePrivate,
  raidCanBeCleared,
  minibossHoldsCreeps,
  stageCanBeWon,
  // Last, since it leaves its marks on the island.
  newPlayerJourney,
]
