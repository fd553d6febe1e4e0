import type { Theme } from '../../../../content/raids/raids-schema'
import type { RaidZone } from '../../floor'
import type { Site } from '../site'
import { buildChurch } from './church'
import { buildGraveyard } from './graveyard'
import { buildRuins } from './ruins'
import { buildSwamp } from './swamp'
import { buildVillage } from './village'

/** Each builds on the wall tiles of its zone. Over other tiles it leaves the headroom clear. */
export const THEME_BUILDERS: Record<Theme, (site: Site, zone: RaidZone) => void> = {
  graveyard: buildGraveyard,
  witchs_swamp: buildSwamp,
  church: buildChurch,
  ruins: buildRuins,
  village: buildVillage,
}
