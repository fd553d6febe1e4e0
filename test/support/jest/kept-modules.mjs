import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { compileFunction } from 'node:vm'
import { compileCached } from './compile.mjs'

const PARAMETERS = ['module', 'exports', 'require', '__filename', '__dirname']

/** Gives a function that loads a TypeScript file into `sandbox`, once. Node itself loads the packages. */
export function keptModulesOf(sandbox, cacheDirectory) {
  const modules = new Map()

  function load(file) {
    if (modules.has(file)) return modules.get(file).exports
    const module = { exports: {} }
    modules.set(file, module)
    try {
      const code = compileCached(file, cacheDirectory)
      const run = compileFunction(code, PARAMETERS, { filename: file, parsingContext: sandbox })
      run(module, module.exports, requireFrom(file), file, dirname(file))
    } catch (error) {
      modules.delete(file)
      throw error
    }
    return module.exports
  }

  function requireFrom(file) {
    const require = createRequire(file)
    const loadAny = (name) => {
      const source = sourceNamed(name, file)
      return source ? load(source) : require(name)
    }
    return Object.assign(loadAny, { resolve: (name) => sourceNamed(name, file) ?? require.resolve(name) })
  }

  return load
}

function sourceNamed(name, from) {
  if (!name.startsWith('.')) return undefined
  const stem = join(dirname(from), name.replace(/\.js$/, ''))
  return [`${stem}.ts`, join(stem, 'index.ts')].find(existsSync)
}
