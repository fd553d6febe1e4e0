import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { PROJECT } from '../support/cli'
import { folderWith } from '../support/plugin-files'

const manifest = (fields) => JSON.stringify(fields)
const COMMON = 'exports.install = () => "installed"'
const ESM = 'export const install = () => "installed"'

const folder = folderWith({
  'package.json': manifest({ name: 'my-server' }),
  'common.js': COMMON,
  'object.cjs': 'module.exports = (() => ({ name: "own name", install: () => "installed" }))()',
  'instance.cjs': 'module.exports = new (class { #word = "installed"; install() { return this.#word } })()',
  'statics.cjs': 'module.exports = class Homes { static install() { return "installed" } }',
  'compiled.js': 'exports.__esModule = true; exports.default = { install: () => "installed" }',
  'named.mjs': `await null; ${ESM}`,
  'default.mjs': 'export default { install: () => "installed" }',
  'mixed.mjs': 'export const name = "both"; export default { install: () => "installed" }',
  'odd #1%/with space.mjs': ESM,
  'homes/index.js': COMMON,
  'other/common.js': COMMON,
  'checkout/package.json': manifest({ name: 'warps', type: 'module', exports: { import: './lib/main.js' } }),
  'checkout/lib/main.js': ESM,
  'unbuilt/package.json': manifest({ name: 'unbuilt', main: 'dist/index.js' }),
  'node_modules/bridge/package.json': manifest({ name: 'bridge', main: 'lib/main.js' }),
  'node_modules/bridge/lib/main.js': COMMON,
  'node_modules/@team/esm/package.json': manifest({ name: '@team/esm', exports: { import: './main.mjs' } }),
  'node_modules/@team/esm/main.mjs': ESM,
  'throws.js': '\nthrow new Error("no webhook is set")',
  'syntax.js': 'exports.install = (',
  'lacking.js': 'require("left-out")',
  'numbered.js': 'exports.name = 7',
})

const LOADS = [
  ['./common.js', 'common'],
  ['common.js', 'common'],
  [join(folder, 'common.js'), 'common'],
  ['object.cjs', 'own name'],
  ['instance.cjs', 'instance'],
  ['statics.cjs', 'statics'],
  ['compiled.js', 'compiled'],
  ['named.mjs', 'named'],
  ['default.mjs', 'default'],
  ['mixed.mjs', 'both'],
  ['odd #1%/with space.mjs', 'with space'],
  ['homes', 'homes'],
  ['homes/index.js', 'homes'],
  ['./checkout', 'warps'],
  ['bridge', 'bridge'],
  ['@team/esm', '@team/esm'],
]

const REFUSALS = [
  ['missing.js', /^Cannot load the plugin "missing.js": there is no such file or package, looking from /],
  ['fs', /"fs": there is no such file or package/],
  ['', /"": there is no such file or package/],
  ['unbuilt', /"unbuilt": .*dist.index\.js/],
  ['throws.js', /"throws.js": Error: no webhook is set\n +at .*throws\.js:2:\d+\)$/],
  ['syntax.js', /"syntax.js": .*syntax\.js:1[^]*SyntaxError/],
  ['lacking.js', /"lacking.js": Error: Cannot find module 'left-out'/],
  ['numbered.js', /"numbered.js": its `name` must be a line of text, not 7$/],
]

const [SEVERAL, CLASH] = [
  ['named.mjs', 'bridge', 'common.js'],
  ['common.js', 'other/common.js'],
]

// In a real Node, since jest has a module system of its own.
const SCRIPT = `
  const { loadPlugins } = require(${JSON.stringify(join(PROJECT, 'dist/plugin/load-plugins.js'))})
  const { UserError } = require(${JSON.stringify(join(PROJECT, 'dist/core/user-error.js'))})
  const load = (list) => loadPlugins(list).then(
    (plugins) => plugins.map(({ name, module }) => [name, module.install()]),
    (error) => ({ refusal: error instanceof UserError && error.message }),
  )
  Promise.all(JSON.parse(process.argv[1]).map(async (list) => [list.join(), await load(list)]))
    .then((results) => console.log(JSON.stringify(Object.fromEntries(results))))`

let results
beforeAll(() => {
  const lists = [...[...LOADS, ...REFUSALS].map(([specifier]) => [specifier]), SEVERAL, CLASH]
  results = JSON.parse(execFileSync(process.execPath, ['-e', SCRIPT, JSON.stringify(lists)], { cwd: folder }))
})

test.each(LOADS)('%s loads as "%s"', (specifier, name) => {
  expect(results[specifier]).toEqual([[name, 'installed']])
})

test.each(REFUSALS)('"%s" is refused, with the cause', (specifier, message) => {
  expect(results[specifier].refusal).toMatch(message)
})

test('without waiting, each loads alike, but for one with a top-level await, which is told what to do', () => {
  const script = `
    const { requirePlugins } = require(${JSON.stringify(join(PROJECT, 'dist/plugin/load-plugins.js'))})
    const load = (given) => {
      try {
        return requirePlugins([given]).map(({ name, module }) => [name, module.install()])[0]
      } catch (error) {
        return error.message
      }
    }
    console.log(JSON.stringify(JSON.parse(process.argv[1]).map(load)))`
  const given = JSON.stringify([{}, ...LOADS.map(([specifier]) => specifier)])
  const [nameless, ...loaded] = JSON.parse(execFileSync(process.execPath, ['-e', script, given], { cwd: folder }))
  expect(nameless).toContain('plugins[0]: its `name` must be a line of text')
  expect(loaded).toEqual(
    LOADS.map(([specifier, name]) =>
      specifier === 'named.mjs' ? expect.stringContaining('Import it yourself') : [name, 'installed'],
    ),
  )
})

test('plugins come in the order given', () => {
  expect(results[SEVERAL.join()].map(([name]) => name)).toEqual(['named', 'bridge', 'common'])
})

test('two plugins of one name are refused', () => {
  expect(results[CLASH.join()].refusal).toContain('"common.js" and "other/common.js" are both named "common"')
})
