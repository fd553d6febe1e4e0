// `npm run generate` writes this from the files in this folder.
import { install as bed } from './bed'
import { install as cake } from './cake'
import { install as consumables } from './consumables'

export const SURVIVAL_BEHAVIOURS = [bed, cake, consumables]
