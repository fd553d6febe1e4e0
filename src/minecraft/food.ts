import { SECOND } from '../core/time'
import { registry } from './registry'

export interface Food {
  readonly points: number
  readonly saturation: number
  /** It can be eaten on a full stomach. */
  readonly isTreat?: boolean
  readonly effects?: readonly { effect: string; ticks: number; amplifier?: number; chance?: number }[]
  /** The dish that it came in. */
  readonly leaves?: string
}

/** Vanilla's facts that the registry lacks. */
const EXTRAS: Record<string, Partial<Food>> = {
  chicken: { effects: [{ effect: 'hunger', ticks: 30 * SECOND, chance: 0.3 }] },
  rotten_flesh: { effects: [{ effect: 'hunger', ticks: 30 * SECOND, chance: 0.8 }] },
  spider_eye: { effects: [{ effect: 'poison', ticks: 5 * SECOND }] },
  poisonous_potato: { effects: [{ effect: 'poison', ticks: 5 * SECOND, chance: 0.6 }] },
  pufferfish: { effects: [{ effect: 'poison', ticks: 60 * SECOND, amplifier: 1 }] },
  golden_apple: { isTreat: true, effects: [{ effect: 'regeneration', ticks: 5 * SECOND, amplifier: 1 }] },
  enchanted_golden_apple: {
    isTreat: true,
    effects: [
      { effect: 'regeneration', ticks: 20 * SECOND, amplifier: 1 },
      { effect: 'resistance', ticks: 300 * SECOND },
      { effect: 'fire_resistance', ticks: 300 * SECOND },
    ],
  },
  honey_bottle: { isTreat: true, leaves: 'glass_bottle' },
  mushroom_stew: { leaves: 'bowl' },
  rabbit_stew: { leaves: 'bowl' },
  beetroot_soup: { leaves: 'bowl' },
  suspicious_stew: { isTreat: true, leaves: 'bowl' },
}

const FOODS = new Map<string, Food>(
  registry.foodsArray.map(({ name, foodPoints, saturation }) => [
    name,
    { points: foodPoints, saturation, ...EXTRAS[name] },
  ]),
)

export const foodOf = (item: string): Food | undefined => FOODS.get(item)
