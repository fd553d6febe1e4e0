import type { Feature } from '../engine/create-game'
import { install as advancements } from './advancements'
import { install as blocks } from './blocks'
import { install as boats } from './boats'
import { install as camp } from './camp'
import { install as chat } from './chat'
import { install as claims } from './claims'
import { install as commandBar } from './command-bar'
import { install as containers } from './containers'
import { install as creatures } from './creatures'
import { install as duels } from './duels'
import { install as ending } from './ending'
import { install as farming } from './farming'
import { install as fishing } from './fishing'
import { install as fluids } from './fluids'
import { install as frames } from './frames'
import { install as friends } from './friends'
import { install as gatherings } from './gatherings'
import { install as guardians } from './guardians'
import { install as guide } from './guide'
import { install as hazards } from './hazards'
import { install as history } from './history'
import { install as hops } from './hops'
import { install as individuals } from './individuals'
import { install as inventory } from './inventory'
import { install as invitations } from './invitations'
import { install as landmarks } from './landmarks'
import { install as mail } from './mail'
import { install as mapPrivacy } from './map-privacy'
import { install as melee } from './melee'
import { install as milestones } from './milestones'
import { install as moderation } from './moderation'
import { install as movement } from './movement'
import { install as people } from './people'
import { install as pvp } from './pvp'
import { install as raids } from './raids'
import { install as ranged } from './ranged'
import { install as riding } from './riding'
import { install as runs } from './runs'
import { install as shields } from './shields'
import { install as signs } from './signs'
import { install as sites } from './sites'
import { install as survival } from './survival'
import { install as switches } from './switches'
import { install as trades } from './trades'
import { install as travel } from './travel'
import { install as waves } from './waves'
import { install as weather } from './weather'

/** In the order in which they are installed. Each may import only those before it, and the linter reads this list. */
export const FEATURES: readonly Feature[] = [
  chat,
  moderation,
  invitations,
  movement,
  blocks,
  fluids,
  inventory,
  containers,
  melee,
  advancements,
  survival,
  camp,
  weather,
  farming,
  hazards,
  creatures,
  gatherings,
  commandBar,
  individuals,
  guardians,
  shields,
  riding,
  claims,
  boats,
  fishing,
  ranged,
  history,
  signs,
  frames,
  switches,
  sites,
  landmarks,
  runs,
  waves,
  raids,
  travel,
  friends,
  pvp,
  trades,
  duels,
  hops,
  mail,
  mapPrivacy,
  ending,
  guide,
  people,
  milestones,
]
