// `npm run generate` writes this from the files in this folder.
import { install as falling } from './falling'
import { install as leafDecay } from './leaf-decay'
import { install as needsSupport } from './needs-support'
import { install as shapeUpdates } from './shape-updates'
import { install as vines } from './vines'

export const BLOCK_BEHAVIOURS = [falling, leafDecay, needsSupport, shapeUpdates, vines]
