import { DIRECTIONS } from '../../../src/minecraft/directions'

// Bare packets. The bot library's own acts guess at their outcome, and go on waiting when the server has gone.

const START_DIGGING = 0
const TOP = DIRECTIONS.indexOf('up')

export function clickTopOf({ bot }, location) {
  const cursor = { cursorX: 0.5, cursorY: 1, cursorZ: 0.5, insideBlock: false }
  bot._client.write('block_place', { hand: 0, location, direction: TOP, ...cursor, sequence: 0 })
}

/** For a block that breaks at a touch. */
export function strike({ bot }, location) {
  bot._client.write('block_dig', { status: START_DIGGING, location, face: TOP, sequence: 0 })
}

export async function openChest(tester, chest) {
  clickTopOf(tester, chest)
  const window = await tester.until('the chest to open', () => tester.bot.currentWindow)
  await tester.settle()
  return window
}

export async function gameTick(tester) {
  const [, tick] = await tester.command('/time query gametime', /^The time is (\d+)$/)
  return Number(tick)
}

/** The number in each message that matches, or 1 where it has none, summed. */
export function sumHeard({ seen }, pattern) {
  return seen.messages.reduce((sum, { text }) => {
    const match = pattern.exec(text)
    return match ? sum + Number(match[1] ?? 1) : sum
  }, 0)
}
