import { existsSync, statSync, statfsSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { UserError } from '../../core/user-error'
import { LAND_FILE } from '../../world/imported/land-file'
import { DATABASE_FILE, LOG_FILE } from '../store/files'

const SPARE_BYTES = 100e6

/** Throws unless each folder's disk can take so many more bytes, with some to spare. Folders may share a disk. */
export function requireRoom(...writes: readonly { folder: string; bytes: number }[]): void {
  const neededOn = new Map<number, number>()
  for (const { folder, bytes } of writes) {
    const place = nearestExisting(resolve(folder))
    const disk = statSync(place).dev
    const needed = (neededOn.get(disk) ?? SPARE_BYTES) + bytes
    neededOn.set(disk, needed)
    const { bavail, bsize } = statfsSync(place)
    if (bavail * bsize >= needed) continue
    const [has, needs] = [Math.floor((bavail * bsize) / 1e6), Math.ceil(needed / 1e6)]
    throw new UserError(`No room for ${folder}: the disk has ${has} MB free, and needs ${needs}`)
  }
}

/** In bytes. */
export function sizeOfWorld(folder: string): number {
  const sizeOf = (name: string) => statSync(join(folder, name), { throwIfNoEntry: false })?.size ?? 0
  return sizeOf(DATABASE_FILE) + sizeOf(LOG_FILE) + sizeOf(LAND_FILE)
}

function nearestExisting(path: string): string {
  return existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path))
}
