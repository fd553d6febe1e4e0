import { SECOND } from '../../../src/core/time'
import { damage } from '../../../src/engine/combat/damage'
import { changeUuid } from '../../../src/engine/presence'
import { guardiansIn } from '../../../src/game/guardians/posts'
import { addSiteKind, sitesOf } from '../../../src/game/sites/sites'
import { WAYSTONES } from '../../../src/game/travel/waystones'
import { liveClaims, liveGuardians, livePlayers, liveSites } from '../../../src/plugin/web/live-state'
import { HOME, homestead, withClaimRules } from '../../game/claims/support'
import { buildSites } from '../../support/sites'
import { Testbed } from '../../support/testbed'

const namesOn = ({ game }) => livePlayers(game).map(({ name }) => name)

test('a player hides with her claims, through a crash and while she is offline, until she shows herself', async () => {
  const { village, ada } = await homestead()
  const claims = [{ owner: 'Ada', bounds: HOME }]
  expect(await village.say(ada, '/cs map')).toEqual([expect.stringContaining('it shows you and your claims')])
  expect([namesOn(village), liveClaims(village.game)]).toEqual([['Ada', 'Bob'], claims])
  expect(await village.say(ada, '/cs map hide')).toEqual([expect.stringContaining('are hidden')])
  expect([namesOn(village), liveClaims(village.game)]).toEqual([['Bob'], []])

  village.restart({ how: 'crash' })
  expect(liveClaims(village.game)).toEqual([])
  const again = await village.arrive('Ada')
  expect(namesOn(village)).toEqual([])
  await village.say(again, '/cs map show')
  expect([namesOn(village), liveClaims(village.game)]).toEqual([['Ada'], claims])
})

test('she stays hidden when her account gets another UUID', async () => {
  const { village, ada } = await homestead()
  const uuid = '00000000-0000-4000-8000-000000000001'
  await village.say(ada, '/cs map hide')
  village.leave(ada)
  changeUuid(village.game, ada.uuid, uuid)
  await village.join('Ada', { uuid })
  expect([namesOn(village), liveClaims(village.game)]).toEqual([['Bob'], []])
})

test('claims that are switched off are not shown', async () => {
  const { village } = await homestead()
  village.restart({ content: withClaimRules({ enabled: false }) })
  expect(liveClaims(village.game)).toEqual([])
})

test('a spectator is hidden', async () => {
  const testbed = new Testbed()
  const ada = await testbed.join()
  await testbed.say(ada, '/gamemode spectator')
  expect(namesOn(testbed)).toEqual([])
  await testbed.say(ada, '/gamemode creative')
  expect(namesOn(testbed)).toEqual(['Ada'])
})

test('no guardian gives a hidden player away, by waking or by her wait', async () => {
  const testbed = new Testbed()
  const ada = await testbed.join()
  const statesWhenShownAndHidden = async () => {
    const states = []
    for (const choice of ['show', 'hide']) {
      await testbed.say(ada, `/cs map ${choice}`)
      states.push(liveGuardians(testbed.game)[0].state)
    }
    return states
  }
  await testbed.say(ada, '/tp 0 64 68')
  testbed.tick(SECOND)
  expect(await statesWhenShownAndHidden()).toEqual(['awake', 'ready'])
  damage(testbed.game, guardiansIn(testbed.game).present[0], Infinity, { type: 'player_attack', attacker: ada.player })
  testbed.tick(SECOND)
  expect(await statesWhenShownAndHidden()).toEqual(['beaten', 'ready'])
})

test('the map shows waystones, gates and ways into caves, and no kind of site that is a secret', () => {
  const { game } = new Testbed()
  game.gamerules.generateStructures = true
  addSiteKind(game, {
    id: 'hoard',
    plots: (land) => WAYSTONES.plots(land).map((plot) => ({ ...plot, label: 'Hoard' })),
  })
  const labels = liveSites(game).map(({ label }) => label)
  expect(labels).toEqual(expect.arrayContaining(['Waystone', 'Gate of Meadow']))
  expect(labels).not.toContain('Hoard')
  expect(liveSites(game).map(({ sign }) => sign)).toContain('cave')
})

test('a site that is built for a hidden player is no news, until someone on the map comes by', async () => {
  const testbed = new Testbed()
  const { game } = testbed
  await testbed.say(await testbed.join('Ada'), '/cs map hide')
  game.gamerules.generateStructures = true
  const before = liveSites(game)
  await buildSites(testbed)
  expect(sitesOf(game, WAYSTONES).some(({ built }) => built)).toBe(true)
  expect(liveSites(game)).toEqual(before)
  await testbed.join('Bob')
  expect(liveSites(game)).toContainEqual(expect.objectContaining({ label: 'Waystone', isBuilt: true }))
})
