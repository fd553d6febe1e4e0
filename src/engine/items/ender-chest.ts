import { z } from 'zod'
import { type DataOwner, playerData } from '../saving/saved-data'
import { post } from './mail'
import { savedStack } from './saved-stack'
import { CHEST_SLOTS, type Slot } from './window'

/** It is part of the player, so every commit holds both ends of a move. */
export const ENDER_CHEST = playerData({
  name: 'ender_chest',
  schema: z.array(savedStack.nullable()).max(CHEST_SLOTS).default([]),
  merge(kept, other, owner) {
    post(
      owner,
      other.filter((stack) => stack !== null),
    )
    return kept
  },
})

/** Of anyone, online or not. */
export function enderChestSlots(owner: DataOwner<'player'>): (Slot & Required<Pick<Slot, 'put'>>)[] {
  const stacks = () => Array.from({ length: CHEST_SLOTS }, (_, index) => ENDER_CHEST.of(owner)[index] ?? null)
  return stacks().map((_, index) => ({
    group: 'chest',
    get stack() {
      return ENDER_CHEST.of(owner)[index] ?? undefined
    },
    put: (stack) => ENDER_CHEST.set(owner, stacks().with(index, stack ?? null)),
    // A death in a run must be able to take back every find.
    limit: ({ found }) => (found ? 0 : Infinity),
  }))
}
