import { TOP_LEVEL } from '../../content/fields'
import { TRADE_SLOTS } from '../../game/trades/trade-buttons'
import { ensure } from '../findings'
import type { Tester } from '../harness/tester'
import { describeTeam, joinFriends, pressButton } from './support/friends'
import type { GameCheck } from './support/game-scene'

const ITEM = 'diamond'
/** Far above the buyer's level. */
const LEVEL = TOP_LEVEL

/** The trade that both confirm is the control for those in which nothing moves. */
export const tradeIsWhole: GameCheck = {
  name: 'trade_is_whole',
  async run(scene) {
    const { starters, rules } = scene.content
    const [seller, firstBuyer] = await joinFriends(scene, [starters.level, LEVEL], [starters.level])
    let buyer = firstBuyer
    await buyer.give(ITEM)
    const holdings = async () => {
      const teams = [await describeTeam(seller), await describeTeam(buyer)]
      return [seller, buyer].map(
        (tester, index) => `${teams[index]!.length} creatures and ${tester.count(ITEM)} ${ITEM}`,
      )
    }
    const expectHoldings = async (expected: string[], after: string) => {
      const found = await holdings()
      ensure(found.join() === expected.join(), `${after}, the seller had ${found.join(', and the buyer ')}`)
    }
    const settle = () => scene.sprint(rules.friends.trade_settles_after + 1)
    const confirm = (tester: Tester) => pressButton(tester, TRADE_SLOTS.confirm)
    const before = await holdings()

    await bargain(seller, buyer)
    await settle()
    await confirm(seller)
    await pressButton(buyer, TRADE_SLOTS.own)
    await confirm(buyer)
    await confirm(seller)
    await settle()
    await confirm(buyer)
    ensure(seller.bot.currentWindow, 'a trade was made though the price had been taken back since the seller confirmed')
    buyer = await scene.relog(buyer)
    await buyer.closeMenu()
    await expectHoldings(before, 'after a logout in the middle of a trade')

    await bargain(seller, buyer)
    await settle()
    await confirm(seller)
    await confirm(buyer)
    buyer = await scene.relog(buyer)
    await buyer.closeMenu()
    await expectHoldings([`1 creatures and 1 ${ITEM}`, `2 creatures and 0 ${ITEM}`], 'after a trade')
    const bought = (await describeTeam(buyer)).at(-1)!
    ensure(bought.includes(` Lv ${starters.level}: `), `a new trainer's traded creature is "${bought}"`)

    return [
      'both sides were shown; nothing moved after a last-moment change, one confirmation or a logout',
      `once both confirmed, a creature and a ${ITEM} changed hands, and the Lv ${LEVEL} creature was held back to Lv ${starters.level}`,
    ]
  },
}

/** The seller offers their lead, and the buyer the item. */
async function bargain(seller: Tester, buyer: Tester): Promise<void> {
  await seller.command(`/cs trade ${buyer.name}`, /^You invited /)
  await buyer.ask('/cs trade accept')
  await seller.settle()
  await pressButton(seller, TRADE_SLOTS.creatures)
  await pressButton(buyer, buyer.bot.currentWindow?.slots.findIndex((stack) => stack?.name === ITEM) ?? 0)
  await seller.settle()
  const shown = ({ bot }: Tester) => bot.currentWindow?.slots[TRADE_SLOTS.theirs]?.name
  ensure(shown(seller) === ITEM && shown(buyer), "a trader was not shown the other's offer")
}
