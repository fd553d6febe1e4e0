import { existsSync, readFileSync } from 'node:fs'
import { createRequire, isBuiltin } from 'node:module'
import { dirname, extname, join } from 'node:path'
import { compileFunction } from 'node:vm'
import { compileCached } from './compile.mjs'

const PARAMETERS = ['module', 'exports', 'require', '__filename', '__dirname']

/**
 * Gives a `require` that loads each module into `sandbox` once. Packages go there too, because outside it their
 * `instanceof Function` would not know a test's functions.
 */
export function keptModulesOf(sandbox, cacheDirectory) {
  const modules = new Map()

  function requireFrom(parent) {
    const native = createRequire(parent)
    const resolve = (name, options) => sourceNamed(name, parent) ?? native.resolve(name, options)
    const require = (name) => {
      const file = isBuiltin(name) ? undefined : resolve(name)
      return file && !file.endsWith('.node') ? load(file) : native(name)
    }
    return Object.assign(require, { resolve, cache: {} })
  }

  function load(file) {
    if (modules.has(file)) return modules.get(file).exports
    const module = { exports: new sandbox.Object(), filename: file, require: requireFrom(file) }
    modules.set(file, module)
    try {
      evaluate(module, file)
    } catch (error) {
      modules.delete(file)
      throw error
    }
    return module.exports
  }

  function evaluate(module, file) {
    const code = extname(file) === '.ts' ? compileCached(file, cacheDirectory) : readFileSync(file, 'utf8')
    if (extname(file) === '.json') return void (module.exports = sandbox.JSON.parse(code))
    let run
    try {
      run = compileFunction(code, PARAMETERS, { filename: file, parsingContext: sandbox })
    } catch (error) {
      if (extname(file) === '.ts') throw error
      // It is an ES module, which only Node can load.
      return void (module.exports = createRequire(file)(file))
    }
    run.call(module.exports, module, module.exports, module.require, file, dirname(file))
  }

  return requireFrom(import.meta.filename)
}

function sourceNamed(name, parent) {
  if (!name.startsWith('.') || !parent.endsWith('.ts')) return undefined
  const stem = join(dirname(parent), name.replace(/\.js$/, ''))
  return [`${stem}.ts`, join(stem, 'index.ts')].find(existsSync)
}
