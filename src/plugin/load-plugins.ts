import { existsSync, readFileSync, statSync } from 'node:fs'
import { createRequire } from 'node:module'
import { basename, dirname, isAbsolute, join, parse, resolve } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { inspect } from 'node:util'
import { printable } from '../core/printable'
import { UserError } from '../core/user-error'

export interface LoadedPlugin {
  /** Its saved data is kept under this. */
  readonly name: string
  /** What it exports, by name or in its default export. Nothing but `name` has been checked. */
  readonly module: Exports
}

type Exports = Readonly<Record<string, unknown>>

/** Imports each file, folder or package, in order. They are looked for from `folder`. */
export async function loadPlugins(specifiers: readonly string[], folder = process.cwd()): Promise<LoadedPlugin[]> {
  const plugins: LoadedPlugin[] = []
  for (const specifier of specifiers) {
    const plugin = await loadPlugin(specifier, resolve(folder)).catch((error: unknown) => {
      throw new UserError(`Cannot load the plugin "${specifier}": ${describe(error)}`, { cause: error })
    })
    const earlier = specifiers[plugins.findIndex(({ name }) => name === plugin.name)]
    if (earlier !== undefined) {
      throw new UserError(
        `The plugins "${earlier}" and "${specifier}" are both named "${plugin.name}", so they would share their ` +
          'saved data. Leave one out, or have it export another `name`',
      )
    }
    plugins.push(plugin)
  }
  return plugins
}

async function loadPlugin(specifier: string, folder: string): Promise<LoadedPlugin> {
  const found = specifier && ((await findPath(resolve(folder, specifier))) ?? (await findPackage(specifier, folder)))
  if (!found) throw new UserError(`there is no such file or package, looking from ${folder}`)
  // As a URL, or the drive letter of a Windows path would be read as a scheme.
  const module = exportsOf((await import(pathToFileURL(found.file).href)) as Exports)
  // A function or a class has a `name` that its author never meant as the plugin's.
  const name = (typeof module === 'function' ? undefined : module.name) ?? found.name
  if (typeof name !== 'string' || name.trim() === '' || printable(name) !== name) {
    throw new UserError(`its \`name\` must be a line of text, not ${inspect(name)}`)
  }
  return { name, module }
}

interface Found {
  readonly file: string
  /** For a plugin that exports none. */
  readonly name: string
}

async function findPath(path: string): Promise<Found | undefined> {
  const packageName = statSync(path, { throwIfNoEntry: false })?.isDirectory() ? packageNameIn(path) : undefined
  // Node heeds a package's `exports` only when it is asked for by name, which works from inside it too.
  const hasExports = packageName !== undefined && 'exports' in manifestIn(path)
  const file = hasExports ? (await findPackage(packageName, path))?.file : resolveAsRequire(path, path)
  if (file === undefined) return undefined
  const { name, dir } = parse(file)
  return { file, name: packageName ?? (name === 'index' ? (packageNameIn(dir) ?? basename(dir)) : name) }
}

async function findPackage(name: string, folder: string): Promise<Found | undefined> {
  let file
  try {
    file = resolveAsRequire(name, folder)
  } catch (error) {
    if (codeOf(error) !== 'ERR_PACKAGE_PATH_NOT_EXPORTED') throw error
    // It may export only for `import`, which Node has no stable way to resolve from another folder.
    const esm = await import('import-meta-resolve')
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

/** The stack says where in the plugin it went wrong. Node's own frames, and ours, do not. */
function describe(error: unknown): string {
  if (error instanceof UserError) return error.message
  if (!(error instanceof Error)) return inspect(error)
  const isNoise = (line: string) =>
    /^\s+at /.test(line) && (line.includes('node:') || line.includes(dirname(__filename)))
  return (error.stack ?? error.message)
    .split('\n')
    .filter((line) => !isNoise(line))
    .join('\n')
}
