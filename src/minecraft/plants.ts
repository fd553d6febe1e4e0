import { remembered } from '../core/collections'
import { blockName, type BlockState } from './block-states'

const EARLIER_FORMS: [RegExp, string][] = [
  [/^attached_/, ''],
  [/^(kelp|cave_vines)_plant$/, '$1'],
  [/^kelp$/, 'water'],
  [/^bamboo_sapling$/, 'bamboo'],
  [/^(grass_block|farmland)$/, 'dirt'],
]

/** One name for all that a block may turn into by itself, as a stem does when it fruits, or water when kelp grows. */
export const lineageOf = remembered((state: BlockState) =>
  EARLIER_FORMS.reduce((name, [form, earlier]) => name.replace(form, earlier), blockName(state)),
)
