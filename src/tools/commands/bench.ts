import { loadContent } from '../../content/content'
import { cliCommand } from './options'

export const benchCommand = cliCommand(
  'bench',
  'Measure the server on this machine',
  { json: { type: 'boolean', describe: 'Print one object of numbers' } },
  async ({ config, json }) => {
    loadContent(config)
    const { benchIsland } = await import('../bench/island-bench.js')
    const figures = await benchIsland(config)
    if (json) console.log(JSON.stringify(figures))
    else for (const [key, value] of Object.entries(figures)) console.log(`${key}: ${value}`)
  },
)
