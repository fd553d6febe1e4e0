import { install as bed } from './bed'
import { install as consumables } from './consumables'

export const SURVIVAL_BEHAVIOURS = [bed, consumables]
