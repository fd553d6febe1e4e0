import { SECOND } from '../../../src/core/time'
import { companionOf } from '../../../src/game/creatures/companions'
import { profileOf } from '../../../src/game/creatures/profile'
import { summon } from '../../../src/game/creatures/spawner'
import { addAsLead } from '../../../src/game/creatures/team'
import { teamOf, TRAINER } from '../../../src/game/creatures/trainer'
import { PLAIN } from '../../../src/game/creatures/traits'
import { plainText } from '../../../src/minecraft/text'
import { click, Testbed } from '../../support/testbed'

/** Ada, with a lead that is plain but for `traits`, and the means to work her menus. */
export async function trainerWith(line, level, traits = {}, testbed = new Testbed()) {
  const ada = await testbed.join()
  const { game } = testbed
  TRAINER.of(ada.player).hasStarter = true
  const add = (id, at, own = {}) => {
    addAsLead(game, ada.player, game.content.lines.get(id), at, { ...PLAIN, ...own })
    return teamOf(ada.player)[0]
  }
  const lead = add(line, level, traits)
  testbed.tick(SECOND)
  const buttons = () => ada.player.window.slots.slice(0, 27).map(({ button }) => button)
  const names = () => buttons().flatMap((button) => (button ? plainText(button.name) : []))
  const slotOf = (label) => {
    const slot = buttons().findIndex((button) => button && plainText(button.name).startsWith(label))
    expect([label, slot]).not.toEqual([label, -1])
    return slot
  }
  const press = (...labels) => {
    for (const label of labels) {
      click(ada, slotOf(label))
      testbed.tick()
    }
  }
  const lore = (label) => buttons()[slotOf(label)].lore.map(plainText)
  return { testbed, game, ada, lead, add, press, names, lore, out: () => companionOf(ada.player) }
}

export function summonWith({ game }, line, level, traits, at = { x: 2.5, y: 64, z: 0.5 }) {
  const profile = profileOf(game.content.lines.get(line), level, game.content, { traits: { ...PLAIN, ...traits } })
  return summon(game, profile, at, game.locate(at).zone)
}
