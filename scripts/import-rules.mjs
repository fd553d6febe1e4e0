// What the linter holds about imports. docs/architecture.md gives the reasons.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import ts from 'typescript'

/** A folder of src/ may import only from those before it. */
const LAYERS = [
  'core',
  'minecraft',
  'content',
  'world',
  'zones',
  'engine',
  'commands',
  'game',
  'api',
  'plugin',
  'tools',
  'testing',
  'bench',
]
const OUTSIDE_WORLD = ['flying-squid', 'minecraft-protocol', 'mineflayer', 'libsql', 'piscina', 'node:net']
const MAX_CIRCLE = 12
const SOURCE = join(import.meta.dirname, '..', 'src')

export const importRules = [
  ...LAYERS.map((layer) => restrict(layer, layersAbove(layer))),
  ...featuresInOrder().map((feature, index, all) =>
    restrict(`game/${feature}`, [
      ...layersAbove('game'),
      forbid(
        [...all.slice(index + 1), 'features', 'load-content'],
        `${feature} may import only the features before it in game/features.ts`,
      ),
    ]),
  ),
  {
    files: ['src/**/*.ts'],
    plugins: { imports: { rules: { 'max-circle': maxCircle() } } },
    rules: { 'imports/max-circle': 'error' },
  },
]

function restrict(folder, patterns) {
  const isBelowPlugin = LAYERS.indexOf(folder.split('/')[0]) < LAYERS.indexOf('plugin')
  const paths = isBelowPlugin ? OUTSIDE_WORLD : []
  return { files: [`src/${folder}/**`], rules: { 'no-restricted-imports': ['error', { patterns, paths }] } }
}

function layersAbove(layer) {
  // A file may share a layer's name, as a feature's commands.ts does, so only a path that goes on counts.
  return LAYERS.slice(LAYERS.indexOf(layer) + 1).map((above) => ({
    regex: `^(\\.\\./)+${above}/`,
    message: `${layer}/ may not import from ${above}/.`,
  }))
}

function forbid(names, message) {
  return { regex: `^(\\.\\./)+(game/)?(${names.join('|')})(/|$)`, message }
}

function featuresInOrder() {
  const [, list] = /FEATURES.* = \[([^\]]*)\]/.exec(readFileSync(join(SOURCE, 'game/features.ts'), 'utf8'))
  // The feature `commandBar` is in the folder `command-bar`.
  const features = list.match(/\w+/g).map((name) => name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`))
  const folders = readdirSync(join(SOURCE, 'game'), { withFileTypes: true }).filter((entry) => entry.isDirectory())
  const stray = folders.find(({ name }) => !features.includes(name))
  if (stray) throw new Error(`src/game/${stray.name}/ is not listed in src/game/features.ts`)
  return features
}

/** Types count, since a reader has to follow them too. */
function maxCircle() {
  const imports = new Map()
  const importsOf = (file) => imports.get(file) ?? imports.set(file, readImports(file)).get(file)
  const reaches = new Map()
  const reachedFrom = (file) => {
    if (reaches.has(file)) return reaches.get(file)
    const found = new Set(importsOf(file))
    for (const next of found) for (const further of importsOf(next)) found.add(further)
    return reaches.set(file, found).get(file)
  }
  return {
    create: (context) => ({
      Program(node) {
        const circle = [...reachedFrom(context.filename)].filter((file) => reachedFrom(file).has(context.filename))
        if (circle.length <= MAX_CIRCLE) return
        const names = circle.map((file) => relative(SOURCE, file)).join(', ')
        context.report({ node, message: `${circle.length} files import each other, and ${MAX_CIRCLE} may: ${names}` })
      },
    }),
  }
}

function readImports(file) {
  const paths = ts.preProcessFile(readFileSync(file, 'utf8')).importedFiles.map(({ fileName }) => fileName)
  return paths
    .filter((path) => path.startsWith('.'))
    .flatMap((path) => [`${path}.ts`, `${path}/index.ts`].map((name) => join(dirname(file), name)).filter(existsSync))
}
