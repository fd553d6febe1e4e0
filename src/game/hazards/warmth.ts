import type { Rules } from '../../content/rules-schema'
import { attachment } from '../../core/attachment'
import { blockOf } from '../../core/geometry'
import type { Player } from '../../engine/entities/player'
import { propertyOf, STATE_COUNT } from '../../minecraft/block-states'
import { blocksMatching } from '../../minecraft/registry'

type FireRules = Rules['hazards']['temperature']['fire']

/** The degrees of cold that all that burns round a player can take away. */
export function warmthAround(player: Player, fire: FireRules): number {
  const { radius } = fire
  const shares = sharesOf(fire)
  const feet = blockOf(player)
  let share = 0
  for (let y = feet.y - 1; y <= feet.y + 1; y++) {
    for (let x = feet.x - radius; x <= feet.x + radius; x++) {
      for (let z = feet.z - radius; z <= feet.z + radius; z++) share += shares[player.world.blockAt(x, y, z)]!
    }
  }
  return fire.warmth * Math.min(1, share)
}

/** By block state. */
const sharesOf = attachment(({ sources }: FireRules) => {
  const shares = new Float32Array(STATE_COUNT)
  for (const [pattern, share] of Object.entries(sources)) {
    for (const block of blocksMatching(pattern)) {
      const [lit, candles] = [propertyOf(block, 'lit'), propertyOf(block, 'candles')]
      for (let state = block.minStateId; state <= block.maxStateId; state++)
        shares[state] = lit(state) === 'false' ? 0 : share * Number(candles(state) ?? 1)
    }
  }
  return shares
})
