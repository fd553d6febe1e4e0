import { clamp } from '../../core/geometry'
import type { Player } from '../../engine/entities/player'
import { vanillaStatisticsOf } from '../../game/advancements/statistics'
import { statisticIds } from '../../minecraft/statistics'
import type { Clientbound } from './packet-types'

/** A client reads a signed 32-bit number. */
const MAX_VALUE = 2 ** 31 - 1

/** A client asks for it as the screen opens, and shows "Retrieving statistics" until it comes. */
export function statisticsPacket(player: Player): Clientbound['statistics'] {
  const entries = Object.entries(vanillaStatisticsOf(player)).flatMap(([statistic, count]) => {
    const ids = statisticIds(statistic)
    return ids ? { ...ids, value: clamp(Math.round(count), 0, MAX_VALUE) } : []
  })
  return { entries }
}
