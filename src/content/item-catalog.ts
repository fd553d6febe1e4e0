import { registry } from '../minecraft/registry'
import type { CustomItem, ItemsFile } from './items-schema'

export interface Item extends CustomItem {
  readonly id: string
  readonly stackSize: number
  readonly isVanilla: boolean
}

/** Every item that can exist: vanilla's and ours, under one kind of id. */
export class ItemCatalog {
  private readonly items = new Map<string, Item>()

  constructor({ items, vanilla_gear }: ItemsFile) {
    for (const { name: id, displayName, stackSize } of registry.itemsArray) {
      if (id !== 'air')
        this.items.set(id, { ...plain(id, displayName, id), ...vanilla_gear.get(id), stackSize, isVanilla: true })
    }
    for (const item of items.values()) {
      this.items.set(item.id, {
        ...item,
        stackSize: registry.itemsByName[item.looks_like]!.stackSize,
        isVanilla: false,
      })
    }
  }

  ids(): Iterable<string> {
    return this.items.keys()
  }

  all(): Item[] {
    return [...this.items.values()]
  }

  has(id: string): boolean {
    return this.items.has(id)
  }

  /** A saved item whose definition is gone does nothing, until the definition returns. */
  get(id: string): Item {
    return this.items.get(id) ?? { ...plain(id, `Unknown item (${id})`, 'barrier'), stackSize: 64, isVanilla: false }
  }
}

function plain(id: string, name: string, looksLike: string): CustomItem & { id: string } {
  return { id, name, looks_like: looksLike, color: 'white', lore: [], glint: false }
}
