import type { ItemCatalog } from '../../content/item-catalog'
import type { AdvancementProgress } from '../../game/advancements/earning'
import type { AdvancementTree, PlacedAdvancement } from '../../game/advancements/registry'
import { serialize } from './encode'
import { frame } from './frame'
import { toWireSlot } from './item-slots'
import type { Clientbound } from './packet-types'
import { textNbt } from './text-nbt'

type Packet = Clientbound['advancements']

const FRAMES = { task: 0, challenge: 1, goal: 2 }
/** A client takes any date as done, and never shows it. */
const DONE = 0n
const NOTHING: Packet = { reset: true, advancementMapping: [], identifiers: [], progressMapping: [] }

/** A packet up to its last field, which is the progress. It is the same for every player. */
const declarations = new WeakMap<AdvancementTree, Buffer>()

/** The whole tree anew. A client shows no toast for what comes in the same packet as a reset. */
export function advancementsFrame({ tree, taken }: AdvancementProgress, items: ItemCatalog): Buffer {
  const declaration =
    declarations.get(tree) ??
    upToProgress({ ...NOTHING, advancementMapping: tree.map((each) => definitionOf(each, items)) })
  declarations.set(tree, declaration)
  const progressMapping = tree.flatMap((each, index) => (taken[index] ? progressOf(each, taken[index]) : []))
  const progress = serialize('advancements', { ...NOTHING, progressMapping }).subarray(upToProgress(NOTHING).length)
  return frame(Buffer.concat([declaration, progress]))
}

/** Only what differs, since a client shows a toast for each finished advancement that it is told of. */
export function advancementsUpdate({ tree, taken }: AdvancementProgress, before: readonly number[]): Packet {
  const progressMapping = tree.flatMap((each, index) =>
    taken[index] === before[index] ? [] : progressOf(each, taken[index]!),
  )
  return { ...NOTHING, reset: false, progressMapping }
}

/** An empty list is one byte. */
const upToProgress = (packet: Packet): Buffer => serialize('advancements', packet).subarray(0, -1)

function definitionOf(advancement: PlacedAdvancement, items: ItemCatalog): Packet['advancementMapping'][number] {
  const { id, parent, title, description, icon, frame: shape = 'task', background, x, y } = advancement
  const flags = { unused: 0, hidden: 0, show_toast: Number(!!parent), has_background_texture: Number(!!background) }
  const displayData = {
    title: textNbt(title),
    description: textNbt(description),
    // An empty icon disconnects a client.
    icon: toWireSlot({ item: icon === 'air' ? 'paper' : icon, count: 1 }, items),
    frameType: FRAMES[shape],
    flags,
    backgroundTexture: background && `minecraft:textures/block/${background}.png`,
    xCord: x,
    yCord: y,
  }
  const requirements = criteriaOf(advancement).map((criterion) => [criterion])
  return {
    key: keyOf(id),
    value: { parentId: parent && keyOf(parent), displayData, requirements, sendsTelemtryData: false },
  }
}

function progressOf(advancement: PlacedAdvancement, taken: number): Packet['progressMapping'][number] {
  const done = criteriaOf(advancement).slice(0, taken)
  return {
    key: keyOf(advancement.id),
    value: done.map((criterionIdentifier) => ({ criterionIdentifier, criterionProgress: DONE })),
  }
}

const criteriaOf = ({ steps }: PlacedAdvancement): string[] => Array.from({ length: steps }, (_, step) => `${step}`)

/** A character that a resource location may not hold disconnects a client, so it is spelled out. */
function keyOf(id: string): string {
  return `cobblesurvival:${id.replace(/[^a-z0-9_:/]/g, (odd) => `.${odd.charCodeAt(0)}.`).replaceAll(':', '/')}`
}
