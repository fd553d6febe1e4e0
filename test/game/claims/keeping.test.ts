import { boundsAround } from '../../../src/core/bounds'
import { HOUR } from '../../../src/core/time'
import { changeUuid } from '../../../src/engine/presence'
import { CLAIMANT } from '../../../src/game/claims/planning'
import { makeClaim, propertyIn } from '../../../src/game/claims/property'
import { ADA, oldWorld } from '../../support/saved-worlds'
import { CHEST, HOME, homestead, Village } from './support'

const HOUR_MS = 3_600_000

afterEach(() => jest.restoreAllMocks())

test('a kill keeps a claim with the chest that made it, and trust in one who is offline', async () => {
  const { village } = await homestead()
  village.restart({ how: 'crash' })
  const cy = await village.arrive('Cy')
  expect([village.nameAt(CHEST), village.claimAt(CHEST).bounds, await village.use(cy, CHEST)]).toEqual([
    'chest',
    HOME,
    undefined,
  ])
  const back = await village.arrive('Ada')
  await village.say(back, '/cs trust cy')
  village.leave(cy)
  await village.say(back, '/cs untrust CY')
  await village.say(back, '/cs trust Bob')
  expect(await village.say(back, '/cs trust Nobody')).toEqual(['Nobody called Nobody has played here'])
  village.restart({ how: 'crash' })
  expect([
    await village.use(await village.arrive('Bob'), CHEST),
    await village.use(await village.arrive('Cy'), CHEST),
  ]).toEqual(['Chest', undefined])
})

test('a commit writes the rows that changed, however many there are', async () => {
  const { village, ada } = await homestead()
  const { game, server, store } = village
  for (let index = 0; index < 200; index++)
    makeClaim(game, { uuid: `${index}`, name: 'Alt' }, boundsAround({ x: 200 + 20 * index, z: 0 }, 7))
  server.save()
  const save = jest.spyOn(store, 'save')
  await village.place(ada, 'barrel', [62, 64, 2])
  server.save()
  server.save()
  const written = save.mock.calls.flatMap(([{ data, chunks }]) => data.rows.map(({ key }) => [key, chunks.length > 0]))
  expect(written).toEqual([
    [ada.uuid, true],
    ['62 64 2', true],
  ])
})

test('property and trust follow a change of UUID', async () => {
  const { village, ada, bob } = await homestead()
  await village.place(ada, 'furnace', [90, 64, 0])
  await village.say(ada, '/cs trust Bob')
  for (const client of [ada, bob]) village.leave(client)
  const [newAda, newBob] = ['a', 'b'].map((digit) => `${digit.repeat(8)}-0000-4000-8000-000000000000`)
  changeUuid(village.game, ada.uuid, newAda)
  changeUuid(village.game, bob.uuid, newBob)
  village.restart()
  const [friend, impostor] = [
    await village.arrive('Bob', { uuid: newBob }),
    await village.arrive('Eve', { uuid: ada.uuid }),
  ]
  expect(village.claimAt(CHEST).owner).toBe(newAda)
  expect([await village.use(friend, [90, 64, 0]), await village.use(impostor, [90, 64, 0])]).toEqual([
    'Furnace',
    undefined,
  ])
})

describe('absence', () => {
  let now
  beforeEach(() => jest.spyOn(Date, 'now').mockImplementation(() => now) && (now = 0))

  function serve(village, hours) {
    for (let hour = 0; hour < hours; hour++, village.tick()) now += HOUR_MS
    village.tick(5)
  }

  test.each([
    ['a newcomer', 0, 7],
    ['anyone else', HOUR, 60],
  ])('lapses the property of %s, who is told', async (_, playtime, days) => {
    const { village, ada, bob } = await homestead()
    ada.player.playtime = playtime
    village.leave(ada)
    village.leave(bob)
    serve(village, 24 * days - 1)
    expect(village.claimAt(CHEST)).toBeDefined()
    serve(village, 1)
    village.restart()
    expect([village.claimAt(CHEST), await village.use(await village.arrive('Bob'), CHEST)]).toEqual([
      undefined,
      'Chest',
    ])
    expect((await village.arrive('Ada')).chat).toContainEqual(expect.stringContaining(`away for over ${days} days`))
  })

  test('does not count while the server is off, its clock jumps, or the owner plays', async () => {
    const { village } = await homestead()
    serve(village, 24 * 8)
    village.server.save()
    now += 1000 * 24 * HOUR_MS
    village.restart({ how: 'crash' })
    serve(village, 24)
    now += 1000 * 24 * HOUR_MS
    serve(village, 24)
    expect(village.claimAt(CHEST)).toBeDefined()
  })
})

test.each([1, 2])('in a world of schema %d nothing is owned, and its player is no newcomer', async (schema) => {
  const village = new Village(undefined, (folder) => oldWorld(schema, folder))
  const ada = await village.arrive('Ada', { uuid: ADA })
  expect(propertyIn(village.game).owners.rows.size).toBe(0)
  await village.place(ada, 'chest', CHEST)
  village.restart({ how: 'crash' })
  const [back, bob] = [await village.arrive('Ada', { uuid: ADA }), await village.arrive('Bob')]
  expect([back, bob].map(({ player }) => CLAIMANT.of(player).isVeteran)).toEqual([true, false])
  expect([await village.use(bob, CHEST), await village.use(back, CHEST)]).toEqual([undefined, 'Chest'])
})
