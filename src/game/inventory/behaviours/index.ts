// `npm run generate` writes this from the files in this folder.
import { install as armor } from './armor'
import { install as craftingTable } from './crafting-table'
import { install as stonecutter } from './stonecutter'

export const INVENTORY_BEHAVIOURS = [armor, craftingTable, stonecutter]
