import type { Player } from '../../engine/entities/player'
import { known, registry } from '../../minecraft/registry'
import type { Clientbound, ItemSoundHolder, SoundSource } from './packet-types'

/** minecraft-data counts sounds from 1, and the registry from 0. */
export function soundNamed(name: string): ItemSoundHolder {
  return { soundId: known('sound', name, registry.soundsByName).id - 1 }
}

/** For a sound that follows a player about. */
export function soundOn({ id }: Player, name: string, soundCategory: SoundSource): Clientbound['entity_sound_effect'] {
  return { sound: soundNamed(name), soundCategory, entityId: id, volume: 1, pitch: 1, seed: 0n }
}
