import { existsSync, readFileSync, statSync } from 'node:fs'
import { createRequire } from 'node:module'
import { basename, isAbsolute, join, parse, resolve } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { inspect } from 'node:util'
import { isModuleNamespaceObject } from 'node:util/types'
import { describeForAuthor } from '../api/describe-for-author'
import { printable } from '../core/printable'
import { UserError } from '../core/user-error'

export interface LoadedPlugin {
  /** Its saved data is kept under this. */
  readonly name: string
  /** What it exports, by name or in its default export. Nothing but `name` has been checked. */
  readonly module: Exports
}

type Exports = Readonly<Record<string, unknown>>

/** A module with none of these would do nothing. */
const PLUGIN_EXPORTS = ['install', 'hazards', 'effects', 'checks']

/** Of the modules that were loaded here, which need not export one. */
const namesOfModules = new WeakMap<object, string>()

/** Imports each file, folder or package, in order. They are looked for from `folder`. */
export async function loadPlugins(specifiers: readonly string[], folder = process.cwd()): Promise<LoadedPlugin[]> {
  const plugins: LoadedPlugin[] = []
  for (const specifier of specifiers) {
    try {
      const { file, name } = findPlugin(specifier, resolve(folder))
      // As a URL, or the drive letter of a Windows path would be read as a scheme.
      plugins.push(pluginOf((await import(pathToFileURL(file).href)) as object, name))
    } catch (error) {
      throw refusal(`"${specifier}"`, error)
    }
  }
  refuseNamesakes(
    plugins,
    specifiers.map((specifier) => `"${specifier}"`),
  )
  return plugins
}

/**
 * The plugins that a server is to run, each given by its path or as a module. It cannot wait, since the content needs
 * them, and `createMCServer` must throw on bad content.
 */
export function requirePlugins(given: readonly (string | object)[], folder = process.cwd()): LoadedPlugin[] {
  const labels = given.map((each, index) => {
    const name = typeof each === 'string' ? each : namesOfModules.get(each)
    return name === undefined ? `plugins[${index}]` : `"${name}"`
  })
  const plugins = given.map((each, index) => {
    try {
      return checkExports(
        typeof each === 'string' ? requirePlugin(each, resolve(folder)) : pluginOf(each, namesOfModules.get(each)),
      )
    } catch (error) {
      throw refusal(labels[index]!, error)
    }
  })
  refuseNamesakes(plugins, labels)
  return plugins
}

export function checkedName(name: unknown): string {
  if (typeof name === 'string' && name.trim() !== '' && printable(name) === name) return name
  throw new UserError(`its \`name\` must be a line of text, not ${inspect(name)}`)
}

function requirePlugin(specifier: string, folder: string): LoadedPlugin {
  const { file, name } = findPlugin(specifier, folder)
  try {
    return pluginOf(createRequire(file)(file) as object, name)
  } catch (error) {
    if (codeOf(error) !== 'ERR_REQUIRE_ASYNC_MODULE') throw error
    throw new UserError('it has a top-level await. Import it yourself, and list the module in `plugins`')
  }
}

function pluginOf(loaded: object, usualName: string | undefined): LoadedPlugin {
  const module = exportsOf(isModuleNamespaceObject(loaded) ? (loaded as Exports) : { default: loaded })
  // A function or a class has a `name` that its author never meant as the plugin's.
  const name = checkedName((typeof module === 'function' ? undefined : module.name) ?? usualName)
  namesOfModules.set(module, name)
  return { name, module }
}

function checkExports(plugin: LoadedPlugin): LoadedPlugin {
  const { module } = plugin
  const isNeeded = module.install !== undefined || PLUGIN_EXPORTS.every((key) => module[key] === undefined)
  if (isNeeded && typeof module.install !== 'function')
    throw new UserError(`it must export a function \`install\`, not ${inspect(module.install)}`)
  return plugin
}

function refuseNamesakes(plugins: readonly LoadedPlugin[], labels: readonly string[]): void {
  for (const [index, { name }] of plugins.entries()) {
    const first = plugins.findIndex((other) => other.name === name)
    if (first === index) continue
    throw new UserError(
      `The plugins ${labels[first]!} and ${labels[index]!} are both named "${name}", so they would share their ` +
        'saved data. Leave one out, or have it export another `name`',
    )
  }
}

const refusal = (label: string, error: unknown) =>
  new UserError(`Cannot load the plugin ${label}: ${describeForAuthor(error)}`, { cause: error })

function findPlugin(specifier: string, folder: string): Found {
  const found = specifier && (findPath(resolve(folder, specifier)) ?? findPackage(specifier, folder))
  if (!found) throw new UserError(`there is no such file or package, looking from ${folder}`)
  return found
}

interface Found {
  readonly file: string
  /** For a plugin that exports none. */
  readonly name: string
}

function findPath(path: string): Found | undefined {
  const packageName = statSync(path, { throwIfNoEntry: false })?.isDirectory() ? packageNameIn(path) : undefined
  // Node heeds a package's `exports` only when it is asked for by name, which works from inside it too.
  const hasExports = packageName !== undefined && 'exports' in manifestIn(path)
  const file = hasExports ? findPackage(packageName, path)?.file : resolveAsRequire(path, path)
  if (file === undefined) return undefined
  const { name, dir } = parse(file)
  return { file, name: packageName ?? (name === 'index' ? (packageNameIn(dir) ?? basename(dir)) : name) }
}

function findPackage(name: string, folder: string): Found | undefined {
  let file
  try {
    file = resolveAsRequire(name, folder)
  } catch (error) {
    if (codeOf(error) !== 'ERR_PACKAGE_PATH_NOT_EXPORTED') throw error
    // It may export only for `import`, which Node has no stable way to resolve from another folder.
    const esm = createRequire(__filename)('import-meta-resolve') as typeof import('import-meta-resolve')
    file = fileURLToPath(esm.resolve(name, pathToFileURL(join(folder, 'package.json')).href))
  }
  // Node's own modules resolve to their bare names.
  return file !== undefined && isAbsolute(file) ? { file, name } : undefined
}

function resolveAsRequire(specifier: string, folder: string): string | undefined {
  try {
    return createRequire(join(folder, 'package.json')).resolve(specifier)
  } catch (error) {
    // One with a `path` is of a package whose `main` is missing, as before its build, and says so.
    if (codeOf(error) === 'MODULE_NOT_FOUND' && !('path' in (error as object))) return undefined
    throw error
  }
}

function packageNameIn(folder: string): string | undefined {
  const { name } = manifestIn(folder)
  return typeof name === 'string' ? name : undefined
}

function manifestIn(folder: string): Exports {
  const path = join(folder, 'package.json')
  return existsSync(path) ? (JSON.parse(readFileSync(path, 'utf8').trim()) as Exports) : {}
}

/** A CommonJS module's exports arrive as `default`, and one compiled from an ES module has its own inside that. */
function exportsOf({ default: main, ...named }: Exports): Exports {
  if (Object(main) !== main) return named
  const inner = (main as Exports).__esModule ? exportsOf(main as Exports) : (main as Exports)
  const extra = Object.entries(named).filter(
    ([key, value]) => !['__esModule', 'module.exports'].includes(key) && value !== inner[key],
  )
  // Inheriting keeps the methods of a class's instance.
  return extra.length === 0 ? inner : Object.assign(Object.create(inner) as Exports, Object.fromEntries(extra))
}

const codeOf = (error: unknown) => (error as NodeJS.ErrnoException).code
