import { SECOND } from '../../../src/core/time'
import { effectiveness } from '../../../src/game/creatures/battle-rules'
import { RECORD } from '../../../src/game/creatures/trainer'
import { questsIn, stateOf } from '../../../src/game/people/quests/quests'
import { plainText } from '../../../src/minecraft/text'
import { dealLines } from '../../../src/zones/dealing'
import { guardianOf } from '../../../src/zones/guardian-rules'
import { configWith } from '../../support/folders'
import { run } from '../../support/roles'
import { mailOf } from '../../support/saved-data'
import { carried, shipped, Testbed, wear } from '../../support/testbed'
import { labelsOf, meet } from '../friends/support'
import { stack } from '../inventory/support'
import { overlay, talkTo, visit } from './support'

const poolOf = (zone) =>
  dealLines(shipped)
    .get(zone)
    .map(({ id }) => id)
const cardOf = ({ player }, title) => {
  const { lore } = player.window.slots.find(({ button }) => button && plainText(button.name) === title).button
  return lore.map(plainText).join(' ')
}

test('each zone has quests about its creatures, and each hazard two more, with every blank filled', () => {
  const { game } = new Testbed()
  for (const zone of shipped.zones) {
    const quests = questsIn(game).filter((quest) => quest.zone === zone)
    const others = quests.filter(({ plan }) => plan.id !== 'weak_spot')
    expect([zone.id, others.length]).toEqual([zone.id, zone.hazard ? 6 : 4])
    expect(quests.map(({ title }) => title).join()).not.toMatch(/[{}]/)
  }
})

test("a guardian's weak spot is asked for only where no harder zone is needed for it", async () => {
  const { game, ada } = await meet([[]])
  const quests = questsIn(game).filter(({ plan }) => plan.id === 'weak_spot')
  expect(quests.length).toBeGreaterThan(shipped.zones.length / 2)
  for (const { zone, task } of quests) {
    const harder = shipped.zones.filter(({ levels }) => levels[0] > zone.levels[0])
    for (const { name } of harder) expect(task.hints(ada.player).join()).not.toContain(`lives in ${name}`)
  }
})

test('what was done before a quest was given counts, and it pays once, across a crash', async () => {
  const { testbed, ada, bob } = await meet([[], []])
  RECORD.of(ada.player).seen.push(...poolOf('button_isle'))
  expect(run(ada, '/cs quests')).toEqual([expect.stringMatching(/^You have no quests yet\. Warden Odile is /)])
  const warden = await visit(testbed, ada, 'warden')
  const badges = () => [ada, bob].map(({ player }) => plainText(warden.nameTag(player)).slice(warden.name.length))
  expect(badges()).toEqual([' !', ' !'])
  talkTo(testbed, ada, warden)
  expect(badges()).toEqual([' ?', ' !'])
  talkTo(testbed, ada, warden, 'Who lives', 'Who lives', 'A team from')
  expect([carried(ada), badges()]).toEqual([{ emerald: 3, orb: 4 }, ['', ' !']])

  testbed.restart({ how: 'crash' })
  const again = await testbed.join('Ada')
  talkTo(testbed, again, await visit(testbed, again, 'warden'), 'Who lives')
  expect(carried(again)).toEqual({ emerald: 3, orb: 4 })
  run(again, '/cs quests')
  expect(labelsOf(again).slice(0, 4).at(-1)).toBe('Who lives in Button Isle?')
  expect(cardOf(again, 'A team from Button Isle')).toMatch(/caught: 0\/3 \w+: on land, common/)
})

test('a delivery is announced and taken, and a reward that does not fit is mailed', async () => {
  const { testbed, game, ada } = await meet([[]])
  const warden = await visit(testbed, ada, 'warden')
  const { slots } = ada.player.inventory
  slots.fill(stack('dirt 64'), 0, 36)[0] = stack('apple 4')
  talkTo(testbed, ada, warden, 'Samples')
  expect(cardOf(ada, 'Samples of Button Isle')).toContain('Apple carried: 4/5')
  slots[0] = stack('apple 6')
  testbed.tick(4 * SECOND)
  expect(ada.chat.filter((line) => line.includes('ready to hand in'))).toHaveLength(1)
  talkTo(testbed, ada, warden, 'Samples')
  expect([slots[0], mailOf(game, [ada])]).toEqual([stack('apple 1'), [stack('emerald 5'), stack('salve 2')]])
})

test("a hazard's gear is asked for a zone early, and only time in it that is safe counts", async () => {
  const { testbed, game, ada } = await meet([[]])
  const quest = (id) => questsIn(game).find(({ plan, zone }) => plan.id === id && zone.id === 'mangrove_mire')
  talkTo(testbed, ada, await visit(testbed, ada, 'warden', 'westmarch'))
  expect(cardOf(ada, quest('outfit').title)).toMatch(/0\/1 It takes 1 Mire Waders, from the guardian of/)

  const warden = await visit(testbed, ada, 'warden', 'mangrove_mire')
  expect(quest('acclimatise').task.progress(ada.player)).toBe(0)
  ada.player.window = undefined
  await wear(testbed, ada, ['mire_waders'])
  testbed.tick(3 * SECOND)
  expect(quest('acclimatise').task.progress(ada.player)).toBe(3)
  expect(stateOf(ada.player, quest('outfit'))).toBe('ready')
  talkTo(testbed, ada, warden, 'Dress for')
  expect(stateOf(ada.player, quest('outfit'))).toBe('done')
})

test("only a creature that is strong against the guardian finds its weak spot, and the log follows a zone's rename", async () => {
  const { testbed, game, ada } = await meet([[]])
  talkTo(testbed, ada, await visit(testbed, ada, 'warden', 'southwold'))
  const state = (zone) =>
    stateOf(
      ada.player,
      questsIn(game).find((each) => each.plan.id === 'weak_spot' && each.zone.id === zone),
    )
  const { types } = guardianOf(
    shipped.zones.find(({ id }) => id === 'southwold'),
    shipped,
  ).line
  const isStrong = (line) => line.types.some((type) => effectiveness(type, { types }, shipped) > 1)
  const lines = [...shipped.lines.values()]
  RECORD.of(ada.player).caught.push(lines.find((line) => !isStrong(line)).id)
  expect(state('southwold')).toBe('open')
  RECORD.of(ada.player).caught.push(lines.find(isStrong).id)
  testbed.config = configWith({ 'zones.json': overlay({ zones: [{ id: 'downs', was: 'southwold' }] }) })
  await testbed.say(ada, '/cs reload')
  expect(state('downs')).toBe('ready')
})
