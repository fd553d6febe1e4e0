import { claimsKeepStrangersOut } from './claims-keep-strangers-out'
import { coldNeedsFur } from './cold-needs-fur'
import { duelCostsNothing } from './duel-costs-nothing'
import { flyersFly } from './flyers-fly'
import { guardianAppearsAndReturns } from './guardian-appears-and-returns'
import { heatNeedsHide } from './heat-needs-hide'
import { landmarksRewardEachPlayer } from './landmarks-reward-each-player'
import { islandCanBeFinished } from './island-can-be-finished'
import { levelPressureCutsXp } from './level-pressure-cuts-xp'
import { lowlandsAreMild } from './lowlands-are-mild'
import { minibossHoldsCreeps } from './miniboss-holds-creeps'
import { mirePoisonsWithoutWaders } from './mire-poisons-without-waders'
import { mountsCarry } from './mounts-carry'
import { movesObeyTheTrainer } from './moves-obey-the-trainer'
import { newPlayerJourney } from './new-player-journey'
import { raidCanBeCleared } from './raid-can-be-cleared'
import { raidDeathKeepsLadder } from './raid-death-keeps-ladder'
import { raidsArePrivate } from './raids-are-private'
import { rollbackUndoesOnePlayer } from './rollback-undoes-one-player'
import { spawnPoolsAreZoned } from './spawn-pools-are-zoned'
import { spawnSurvey } from './spawn-survey'
import { stageCanBeWon } from './stage-can-be-won'
import type { GameCheck } from './support/game-scene'
import { tradeIsWhole } from './trade-is-whole'
import { weatherChangesSpawns } from './weather-changes-spawns'

/**
 * Each list has a server of its own, since a check mostly waits for its server's next tick. They are fixed, so that a
 * check always comes after the same ones. Keep the first two about equally long.
 */
export const LANES: readonly (readonly GameCheck[])[] = [
  [
    spawnSurvey,
    coldNeedsFur,
    heatNeedsHide,
    lowlandsAreMild,
    weatherChangesSpawns,
    mirePoisonsWithoutWaders,
    rollbackUndoesOnePlayer,
    movesObeyTheTrainer,
    mountsCarry,
    tradeIsWhole,
    // Last, since it leaves the server on other content, and a check after it would need one more restart.
    spawnPoolsAreZoned,
  ],
  [
    flyersFly,
    levelPressureCutsXp,
    raidDeathKeepsLadder,
    raidsArePrivate,
    raidCanBeCleared,
    minibossHoldsCreeps,
    stageCanBeWon,
    guardianAppearsAndReturns,
    claimsKeepStrangersOut,
    duelCostsNothing,
    // Last, since it builds on the island.
    landmarksRewardEachPlayer,
  ],
  // Each takes longer than all the others together, and leaves its marks on the island.
  [newPlayerJourney],
  [islandCanBeFinished],
]
