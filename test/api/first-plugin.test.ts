import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { buildingSite } from '../support/building'
import { PROJECT } from '../support/cli'
import { plug } from '../support/plugins'
import { Testbed } from '../support/testbed'

const [, source] = /```js\n(.*?)```/s.exec(readFileSync(join(PROJECT, 'docs/plugins.md'), 'utf8'))
const visits = {}
new Function('exports', source)(visits)

test("the manual's first plugin counts each player's visits, through a crash and through its own absence", async () => {
  const testbed = new Testbed()
  const visit = async (name) => testbed.say(await testbed.join(name, { isOperator: false }), '/visits')
  await plug(testbed, visits.install, 'visits')
  expect([await visit('Ada'), await visit('Ada'), await visit('Bob')]).toEqual([
    ['Visits: 1'],
    ['Visits: 2'],
    ['Visits: 1'],
  ])

  testbed.restart({ how: 'crash' })
  expect(await visit('Ada')).toEqual([expect.stringContaining('Unknown command')])
  testbed.restart()
  await plug(testbed, visits.install, 'visits')
  expect(await visit('Ada')).toEqual(['Visits: 3'])
})

test('and guards the gold', async () => {
  const site = await buildingSite()
  const api = await plug(site.testbed, visits.install)
  api.blocks.set({ x: 41, y: 64, z: 8 }, 'gold_block')
  api.blocks.set({ x: 39, y: 64, z: 8 }, 'iron_block')
  site.hold('diamond_pickaxe')
  site.dig([41, 64, 8], 60)
  site.dig([39, 64, 8], 60)
  expect([site.nameAt([41, 64, 8]), site.nameAt([39, 64, 8])]).toEqual(['gold_block', 'air'])
  expect(site.ada.chat).toContain('Not the gold, Ada')
})
