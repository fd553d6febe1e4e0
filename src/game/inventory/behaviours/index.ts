import { install as armor } from './armor'
import { install as craftingTable } from './crafting-table'

export const INVENTORY_BEHAVIOURS = [armor, craftingTable]
