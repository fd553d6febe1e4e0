import { type Content, type Kinds, readContent, type Unsaved } from '../content/content'
import { HAZARD_KINDS } from './hazards/kinds'

/** Reads and checks a config folder, or else the shipped content. It may name the game's own kinds, and those `added`. */
export function loadContent(path?: string, added: Kinds = { hazards: [], effects: [] }, unsaved?: Unsaved): Content {
  return readContent(path, { ...added, hazards: [...HAZARD_KINDS, ...added.hazards] }, unsaved)
}
