import { rungsOf } from '../../content/raids/ladder'
import { ensure, skipped } from '../findings'
import { listed } from '../harness/stacks'
import type { Finding } from '../types'
import type { GameCheck } from './support/game-scene'
import { Raider } from './support/raider'

/** A member of the same party, who sees all that the stranger must not, is the control. */
export const raidsArePrivate: GameCheck = {
  name: 'raids_are_private',
  async run(scene) {
    const { raids } = scene.content
    if (raids.runs.most_instances < 2) return [skipped('runs.most_instances allows one party at a time')]
    if (raids.runs.party_size < 2) return [skipped('runs.party_size allows no second member, who is the control')]
    const join = async () => new Raider(scene, await scene.join('creative'))
    const [leader, friend, stranger] = [await join(), await join(), await join()]
    await leader.tester.command(`/cs party invite ${friend.tester.name}`, /^You invited/)
    await friend.tester.command('/cs party accept', /joined the party/)

    const rung = rungsOf(raids)[0]!
    await leader.enter(rung)
    await friend.arriveOn(rung)
    await stranger.enter(rung, leader.floor.seed)
    ensure(stranger.floorName === leader.floorName, `asking for ${leader.floorName} led to ${stranger.floorName}`)
    const worldOf = ({ tester }: Raider) => tester.seen.world
    ensure(worldOf(friend) === worldOf(leader), 'two members of one party were in different worlds')
    ensure(worldOf(stranger) !== worldOf(leader), `two parties were both in ${worldOf(leader)}`)

    await scene.sprint(1)
    expectToSee(leader, [friend])
    expectToSee(friend, [leader])
    expectToSee(stranger, [])
    return [
      `two parties in ${leader.floorName} were in ${worldOf(leader)} and ${worldOf(stranger)}`,
      'on the same spot, each player saw their own party and nobody else',
      await expectOwnChests(leader, friend, stranger),
    ]
  },
}

function expectToSee({ tester: { bot, name } }: Raider, others: readonly Raider[]): void {
  const inView = Object.values(bot.entities).filter((entity) => entity.type === 'player' && entity !== bot.entity)
  const seen = inView.map(({ username }) => username).join(', ') || 'nobody'
  const expected = others.map(({ tester }) => tester.name).join(', ') || 'nobody'
  ensure(seen === expected, `${name} saw ${seen}, not ${expected}`)
}

async function expectOwnChests(leader: Raider, friend: Raider, stranger: Raider): Promise<Finding> {
  const chest = leader.floor.chests.find(({ loot }) => loot.length > 0)
  if (!chest) return skipped('no chest rolled any loot')
  const taken = await leader.loot(chest.at)
  ensure(taken.length > 0, `a chest in ${leader.floorName} was empty`)
  const leftToFriend = await friend.loot(chest.at)
  ensure(leftToFriend.length === 0, `a chest that the leader had emptied held ${listed(leftToFriend)} for the party`)
  const leftToStranger = listed(await stranger.loot(chest.at))
  ensure(leftToStranger === listed(taken), `the other party's chest held ${leftToStranger}, not ${listed(taken)}`)
  return 'a looted chest was empty for the same party, and full for the other'
}
