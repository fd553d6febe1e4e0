import { flatDistance, offset, standingIn } from '../../../src/core/geometry'
import { WorldStore } from '../../../src/plugin/store/world-store'
import { Tester } from '../../../src/testing/harness/tester'
import { stillTheWorld } from '../bystander'
import { clickTopOf } from './acts'
import { ringAround } from './builder'
import { content, ITEMS, ZONE } from './content'

export const NAMES = ['Fighter', 'Looter', 'Builder', 'Buyer', 'Seller']

const WHOLE_INVENTORY = 36 * 64
/** The traders have more than an inventory holds, so some wait in the mail. */
export const TOKENS = { [ITEMS.traded]: WHOLE_INVENTORY + 256, [ITEMS.built]: 256 }

/** From the builder to the chest, out of reach of each other's drops. */
const YARD_LENGTH = 4

/** Equips the bots in a new world and puts each in its place. Returns where the chest and the builder's blocks go. */
export async function settleIn(server) {
  await stillTheWorld(server)
  const testers = await Promise.all(NAMES.map((name) => Tester.join(server.port, name)))
  const [fighter, , builder, buyer, seller] = testers
  await Promise.all(testers.map((tester) => tester.closeMenu()))
  for (const line of [
    'effect give @a resistance infinite 255',
    'effect give Fighter strength infinite 255',
    'cs creature Fighter mossling 50',
    `cs give Fighter ${ITEMS.drop}`,
    `cs give Fighter dirt ${WHOLE_INVENTORY - 64}`,
    'cs give Builder chest',
    `cs give Builder ${ITEMS.built} ${TOKENS[ITEMS.built]}`,
    `cs give Seller ${ITEMS.traded} ${WHOLE_INVENTORY}`,
    `cs give Seller ${ITEMS.traded} ${TOKENS[ITEMS.traded] - WHOLE_INVENTORY}`,
  ])
    await server.command(line, /Applied |Gave /)

  // Not from a copy, which a running server could tear.
  const store = WorldStore.inspect(server.world)
  const { start, sites } = store.loadLayout()
  store.close()
  const yard = await findYard(builder, start, sites[ZONE].guardian)
  const chest = offset(yard, YARD_LENGTH, 0, 0)
  await builder.teleport(standingIn(yard))
  await builder.hold('chest')
  while (builder.count('chest') > 0) {
    clickTopOf(builder, offset(chest, 0, -1, 0))
    await builder.settle()
  }
  for (const { name } of [buyer, seller]) await builder.command(`/cs trust ${name}`, /can now build/)
  await buyer.teleport(standingIn(offset(chest, 0, 0, 1)))
  await seller.teleport(standingIn(offset(chest, 0, 0, -1)))
  // Last, so that the guardian has no time to fall to the fighter's creature.
  await fighter.teleport(standingIn(sites[ZONE].guardian))
  await server.stop()
  return { chest, cells: ringAround(yard) }
}

/** Level, open ground in sight of the camp, where building is allowed and the guardian never comes. */
async function findYard(tester, camp, guardian) {
  const { trainers, guardians } = content.rules
  const nearest = trainers.camp_radius + YARD_LENGTH + 2
  const reach = 2 * trainers.camp_radius
  for (let x = -reach; x <= reach; x++) {
    for (let z = -reach; z <= reach; z++) {
      const place = offset(camp, x, 0, z)
      if (flatDistance(place, camp) <= nearest || flatDistance(place, camp) > reach) continue
      if (flatDistance(place, guardian) <= guardians.leash + YARD_LENGTH) continue
      for (let y = -4; y <= 4; y++) if (await isYard(tester, offset(place, 0, y, 0))) return offset(place, 0, y, 0)
    }
  }
  throw new Error('There is no level ground near the camp')
}

async function isYard(tester, at) {
  const chest = offset(at, YARD_LENGTH, 0, 0)
  for (const cell of [at, chest, ...ringAround(at), ...ringAround(chest)]) {
    const nameAt = async (up) => (await tester.blockAt(offset(cell, 0, up, 0))).name
    const isOpen = (await nameAt(-1)) === 'grass_block' && ['air', 'short_grass'].includes(await nameAt(0))
    if (!isOpen || (await nameAt(1)) !== 'air') return false
  }
  return true
}
