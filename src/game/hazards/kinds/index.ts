// `npm run generate` writes this from the files in this folder.
import { kinds as coldAndHeat } from './cold-and-heat'
import { kinds as poison } from './poison'

export const HAZARD_KINDS = [...coldAndHeat, ...poison]
