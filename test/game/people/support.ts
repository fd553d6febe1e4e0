import { offset } from '../../../src/core/geometry'
import { SECOND } from '../../../src/core/time'
import { volumeAround } from '../../../src/core/volume'
import { Person } from '../../../src/game/people/person'
import { siteAt, sitesIn } from '../../../src/game/sites/sites'
import { labelsOf, press, rightClick } from '../friends/support'

/** Stands a site with no blocks, as if it had been built, and returns its person. The client is put beside them. */
export async function visit(testbed, client, kind, zone = 'button_isle', number = 0) {
  const { game } = testbed
  game.gamerules.doPeopleSpawning = true
  const id = `${kind} ${zone} ${number}`
  const at = offset(
    testbed.strips.middleOf(zone),
    { trader: -20, warden: -10, trainer: 10 }[kind] + 10 * number,
    0,
    -40,
  )
  if (!siteAt(game, at)) {
    const built = { id, box: volumeAround(at, 2), marks: [{ name: 'person', at }] }
    sitesIn(game).add({ kind, zone, number, label: kind, at, built })
  }
  client.player.teleport(offset(at, 0.5, 0, 3.5))
  await testbed.settle()
  testbed.tick(SECOND)
  return peopleNear(client.player, 5)[0]
}

export const peopleNear = (player, radius) =>
  player.world.mobs.within(radius, player).filter((mob) => mob instanceof Person)

/** Presses the button of the open menu whose name matches. */
export function choose(client, name, options?) {
  const slot = labelsOf(client).findIndex((label) => label?.match(name))
  if (slot < 0) throw new Error(`There is no ${name} among ${labelsOf(client).filter(Boolean).join(', ')}`)
  press(client, slot, options)
}

/** A client sends one click in a tick, and needs the tick to learn of a new window. */
export function talkTo(testbed, client, person, ...choices) {
  client.player.window = undefined
  rightClick(client, person)
  testbed.tick()
  for (const name of choices) {
    choose(client, name)
    testbed.tick()
  }
}

export const overlay = (edits) => JSON.stringify({ extends: 'shipped', ...edits })
