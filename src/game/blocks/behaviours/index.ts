// `npm run generate` writes this from the files in this folder.
import { install as cauldron } from './cauldron'
import { install as composter } from './composter'
import { install as coral } from './coral'
import { install as falling } from './falling'
import { install as fire } from './fire'
import { install as flowerPot } from './flower-pot'
import { install as ice } from './ice'
import { install as leafDecay } from './leaf-decay'
import { install as lilyPad } from './lily-pad'
import { install as needsSupport } from './needs-support'
import { install as noteBlock } from './note-block'
import { install as shapeUpdates } from './shape-updates'
import { install as tools } from './tools'
import { install as vines } from './vines'

export const BLOCK_BEHAVIOURS = [
  cauldron,
  composter,
  coral,
  falling,
  fire,
  flowerPot,
  ice,
  leafDecay,
  lilyPad,
  needsSupport,
  noteBlock,
  shapeUpdates,
  tools,
  vines,
]
