import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'jsonc-parser'
import { CliProcess } from '../../src/testing/harness/cli-process'
import { Tester } from '../../src/testing/harness/tester'
import { CLI, PROJECT, runCli } from '../support/cli'
import { scratchFolder } from '../support/folders'

const recipe = readFileSync(join(PROJECT, 'docs/content.md'), 'utf8').split('## Adding a zone')[1]
const [mask, zone] = [...recipe.matchAll(/```jsonc([^]*?)```/g)].map(([, snippet]) => snippet)

test("the manual's fifteenth zone comes alive in a watching server", async () => {
  const config = scratchFolder()
  await runCli(['init', config])
  const edit = (name, change) => {
    const file = parse(readFileSync(join(config, name), 'utf8'))
    change(file)
    writeFileSync(join(config, name), JSON.stringify(file, null, 2))
  }
  const server = new CliProcess(CLI, 'serve', {
    world: scratchFolder(),
    config,
    seed: 1,
    port: 0,
    op: 'Ada',
    watch: 'true',
  })
  const logged = (pattern) => server.waiter.until(String(pattern), () => pattern.exec(server.lines.join('\n')), 100_000)
  try {
    const ada = await Tester.join(Number((await logged(/Ready on .*:(\d+)/))[1]), 'Ada')
    await ada.closeMenu()
    edit('items.json', ({ items }) => Object.assign(items, parse(`{${mask}}`)))
    edit('zones.json', (file) => {
      const named = (id) => file.zones.find((each) => each.id === id)
      named('eastvale').biomes = named('eastvale').biomes.filter((biome) => !biome.includes('savanna'))
      named('southwold').guardian.drops.push({ item: 'dust_mask' })
      file.zones.push(...parse(`[${zone}]`))
      file.species = { mossling: 'dustveld' }
    })
    await logged(
      /Zones: added dustveld[^]*Now spawning in dustveld: mossling[^]* [1-9][\d,]+ square blocks[^]*Reloaded/,
    )
    expect(server.lines.filter((line) => /Warning|ERROR/.test(line))).toEqual([])

    await ada.travel('/cs tp dustveld')
    await ada.command('/cs zone', /^Dustveld \(Lv 15-25\)/)
    await ada.command('/cs guardians', /^Dustveld: Alpha .* ready$/)
    await ada.until('the poison', () => ada.hasEffect('poison'))
    expect(ada.seen.messages.map(({ text }) => text)).toContainEqual(expect.stringContaining('wear Dust Mask'))
    await ada.leave()
  } finally {
    await server.kill()
  }
})
