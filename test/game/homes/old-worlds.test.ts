import { signAt } from '../../../src/game/signs/saved-signs'
import { oldWorld } from '../../support/saved-worlds'
import { openWorld, Plot, point } from '../history/support'

afterEach(() => jest.restoreAllMocks())

test.each([1, 2])(
  'in a world of schema %i, a sign, a frame and fallen sand outlast a kill and are rolled back',
  async (schema) => {
    const plot = new Plot(openWorld(), (folder) => oldWorld(schema, folder))
    const { testbed } = plot
    const [bob] = await plot.join('Bob')
    bob.inventory.slots.fill(undefined)
    const [sign, wall] = [
      [42, 64, 8],
      [44, 64, 8],
    ]
    testbed.fill('air', [39, 64, 5], [47, 70, 11])
    testbed.fill('stone', [39, 63, 5], [47, 63, 11])
    // As an earlier release left them: a sign with no text, and sand in the air.
    testbed.fill('oak_sign', sign)
    testbed.fill('sand', [44, 65, 8])

    for (const item of ['stick', 'item_frame']) plot.give(bob, item)
    plot.click(bob, sign, { item: 'stick' })
    bob.moveTo({ x: 41, y: 64, z: 8 })
    const lines = { text1: 'Home', text2: '', text3: '', text4: '' }
    plot.clients.Bob.send('update_sign', { location: point(sign), isFrontText: true, ...lines })
    testbed.tick()
    plot.build(bob, 'stone', [44, 65, 8])
    testbed.tick(20)
    plot.click(bob, wall, { item: 'item_frame' })
    testbed.server.save()
    testbed.restart({ how: 'crash' })
    await plot.join('Bob')

    const scene = () => [signAt(plot.game, point(sign)).front.lines[0], plot.nameAt(wall), plot.frames.length]
    expect(scene()).toEqual(['Home', 'sand', 1])
    await plot.run('cs rollback Bob 1h')
    expect([...scene(), plot.nameAt([44, 65, 8])]).toEqual(['', 'air', 0, 'sand'])
  },
)
