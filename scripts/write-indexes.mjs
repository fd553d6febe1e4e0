// Writes the index.ts of each src/game/*/behaviours/ and src/game/*/kinds/, from the files beside it.
// With --check it writes nothing, and fails if one is stale.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import process from 'node:process'
import { format, resolveConfig } from 'prettier'

const GAME = 'src/game'
const HEADING = '// `npm run generate` writes this from the files in this folder.'
/** Any other list is named after its feature and its folder, as SURVIVAL_BEHAVIOURS is. */
const PREFIXES = { blocks: 'BLOCK', hazards: 'HAZARD' }
/** What each file of such a folder exports. */
const FOLDERS = { behaviours: { member: 'install', spread: '' }, kinds: { member: 'kinds', spread: '...' } }

const stale = []
for (const feature of readdirSync(GAME)) {
  for (const folder of Object.keys(FOLDERS)) {
    if (!existsSync(join(GAME, feature, folder))) continue
    const path = join(GAME, feature, folder, 'index.ts')
    const text = await format(indexOf(feature, folder), { ...(await resolveConfig(path)), filepath: path })
    if (existsSync(path) && readFileSync(path, 'utf8') === text) continue
    if (process.argv.includes('--check')) stale.push(path)
    else writeFileSync(path, text)
  }
}
for (const path of stale) process.stderr.write(`${path} is stale. Run \`npm run generate\`.\n`)
if (stale.length > 0) process.exitCode = 1

function indexOf(feature, folder) {
  const { member, spread } = FOLDERS[folder]
  const files = readdirSync(join(GAME, feature, folder))
    .flatMap((file) => /^(?!index\.ts)([\w-]+)\.ts$/.exec(file)?.[1] ?? [])
    .sort()
  const localName = (file) => file.replace(/-(.)/g, (_, letter) => letter.toUpperCase())
  const imports = files.map((file) => `import { ${member} as ${localName(file)} } from './${file}'`)
  const list = `${PREFIXES[feature] ?? feature}_${folder}`.toUpperCase().replaceAll('-', '_')
  const entries = files.map((file) => spread + localName(file))
  return [HEADING, ...imports, '', `export const ${list} = [${entries.join(', ')}]`].join('\n')
}
