import { ensure } from '../../findings'
import type { Tester } from '../../harness/tester'
import type { GameScene } from './game-scene'
import { smallestLine } from './roles'

/** Two players in one place, who each have creatures at these levels, the lead last. */
export async function joinFriends(scene: GameScene, ...teams: [number[], number[]]): Promise<[Tester, Tester]> {
  const friends: [Tester, Tester] = [await scene.join(), await scene.join()]
  const { id } = smallestLine(scene.content)
  for (const [index, tester] of friends.entries())
    for (const level of teams[index]!) await tester.command(`/cs creature @s ${id} ${level} plain`, /^Gave /)
  return friends
}

/** A line for each creature, as `/cs team` gives it: its level, health, XP and moves. */
export async function describeTeam(tester: Tester): Promise<string[]> {
  const lines = await tester.ask('/cs team')
  await tester.closeMenu()
  return lines.filter((line) => / Lv \d+: /.test(line))
}

/** A bare packet, since the bot library's own click assumes that it picks the item up. */
export async function pressButton(tester: Tester, slot: number): Promise<void> {
  const { currentWindow, _client } = tester.bot
  ensure(currentWindow, `${tester.name} has no window open`)
  const guess = { stateId: -1, changedSlots: [], cursorItem: { itemCount: 0 } }
  _client.write('window_click', { windowId: currentWindow.id, slot, mouseButton: 0, mode: 0, ...guess })
  await tester.settle()
}
