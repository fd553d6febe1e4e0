// `npm run generate` writes this from the files in this folder.
import { install as candy } from './candy'
import { install as medicine } from './medicine'
import { install as orb } from './orb'
import { install as scroll } from './scroll'

export const CREATURES_BEHAVIOURS = [candy, medicine, orb, scroll]
