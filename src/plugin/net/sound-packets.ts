import type { Player } from '../../game/player'
import { known, registry } from '../../minecraft/registry'

/** minecraft-data counts sounds from 1, and the registry from 0. */
export function soundNamed(name: string): object {
  return { soundId: known('sound', name, registry.soundsByName).id - 1 }
}

/** For a sound that follows a player about. */
export function soundOn({ id }: Player, name: string, soundCategory: 'record' | 'neutral'): object {
  return { sound: soundNamed(name), soundCategory, entityId: id, volume: 1, pitch: 1, seed: 0n }
}
