import type { Point } from '../../../core/geometry'
import { DIRECTIONS } from '../../../minecraft/directions'
import type { Tester } from '../../harness/tester'

// These send bare packets, since the bot library's own acts assume that they worked.

const TOP = DIRECTIONS.indexOf('up')

export async function clickTopOf(tester: Tester, location: Point): Promise<void> {
  const cursor = { cursorX: 0.5, cursorY: 1, cursorZ: 0.5, insideBlock: false }
  tester.bot._client.write('block_place', { hand: 0, location, direction: TOP, ...cursor, sequence: 0 })
  await tester.settle()
}

export async function strike(tester: Tester, location: Point): Promise<void> {
  tester.bot._client.write('block_dig', { status: 0, location, face: TOP, sequence: 0 })
  await tester.settle()
}
