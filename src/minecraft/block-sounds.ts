import type { BlockState } from './block-states'
import { registry } from './registry'

/** The registry does not say how a block sounds, but the tool that digs it is a good guide. */
const SOUND_OF_MATERIAL: [RegExp, string][] = [
  [/plant|leaves|hoe/, 'grass'],
  [/axe$(?<!pickaxe)/, 'wood'],
  [/shovel/, 'gravel'],
  [/wool/, 'wool'],
]

export function placingSound(state: BlockState): string {
  const material = registry.blocksByStateId[state]!.material ?? ''
  return `block.${SOUND_OF_MATERIAL.find(([materials]) => materials.test(material))?.[1] ?? 'stone'}.place`
}
