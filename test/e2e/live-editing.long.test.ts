import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { CliProcess } from '../../src/testing/harness/cli-process'
import { Tester } from '../../src/testing/harness/tester'
import { CLI, PROJECT, runCli } from '../support/cli'
import { scratchFolder } from '../support/folders'

const recipe = readFileSync(join(PROJECT, 'docs/content.md'), 'utf8').split('## Adding a zone')[1]
const [items, zones] = [...recipe.matchAll(/```jsonc([^]*?)```/g)].map(([, snippet]) => snippet)

test("the manual's fifteenth zone comes alive in a watching server", async () => {
  const config = scratchFolder()
  await runCli(['init', config, '--overlay'])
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
    writeFileSync(join(config, 'items.json'), items)
    writeFileSync(join(config, 'zones.json'), zones)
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
