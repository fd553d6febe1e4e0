import type { ArenaName } from '../../../content/waves/terms'
import type { ArenaTheme } from '../theme'
import { caldera } from './caldera'
import { crimson } from './crimson'
import { laboratory } from './laboratory'
import { meadow } from './meadow'
import { mine } from './mine'
import { snowfield } from './snowfield'

export const THEMES: Record<ArenaName, ArenaTheme> = { meadow, mine, snowfield, crimson, caldera, laboratory }
