import { loadContent } from '../../content/content'
import { cliCommand } from './options'

export const benchCommand = cliCommand(
  'bench',
  'Measure the server on this machine',
  { json: { type: 'boolean', describe: 'Print one object of numbers' } },
  async ({ config, json }) => {
    const { raids } = loadContent(config)
    const { benchIsland } = await import('../bench/island-bench.js')
    const { benchRaids } = await import('../bench/raid-bench.js')
    const figures = { ...(await benchIsland(config)), ...(await benchRaids(raids, config)) }
    if (json) console.log(JSON.stringify(figures))
    else for (const [key, value] of Object.entries(figures)) console.log(`${key}: ${value}`)
  },
)
