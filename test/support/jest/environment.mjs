import { readFileSync } from 'node:fs'
import { constants, createContext } from 'node:vm'
import { ModernFakeTimers } from '@jest/fake-timers'
import { ModuleMocker } from 'jest-mock'
import { installCommonGlobals } from 'jest-util'
import { keptModulesOf } from './kept-modules.mjs'

const REPLACES_MODULES = /\bjest\.(mock|doMock|resetModules|isolateModules)/

let sharedSandbox

/**
 * The test files of one worker share a sandbox, and the modules of `src/` in it. So Minecraft's tables are made once,
 * and code that has been optimised stays so. Where jest has to load those modules itself, a file gets its own.
 */
export default class SharingEnvironment {
  fakeTimers = null

  constructor({ globalConfig, projectConfig }, { testPath }) {
    const { watch, watchAll, collectCoverage } = globalConfig
    const isAlone = watch || watchAll || collectCoverage || REPLACES_MODULES.test(readFileSync(testPath, 'utf8'))
    const global = isAlone ? makeSandbox(projectConfig) : (sharedSandbox ??= makeSharedSandbox(projectConfig))
    this.global = global
    this.globalsAtStart = new Set(Reflect.ownKeys(global))
    this.exit = global.process.exit
    this.moduleMocker = new ModuleMocker(global)
    this.fakeTimersModern = new ModernFakeTimers({ config: projectConfig, global })
  }

  async setup() {}

  /** Takes back what jest and the file added. Jest itself restores the spies. */
  async teardown() {
    const { global } = this
    this.fakeTimersModern.dispose()
    global.process.exit = this.exit
    for (const key of Reflect.ownKeys(global)) if (!this.globalsAtStart.has(key)) Reflect.deleteProperty(global, key)
  }

  exportConditions() {
    return ['node', 'node-addons']
  }

  getVmContext() {
    return this.global
  }
}

function makeSharedSandbox(projectConfig) {
  const sandbox = makeSandbox(projectConfig)
  sandbox.requireKept = keptModulesOf(sandbox, projectConfig.cacheDirectory)
  return sandbox
}

/** Its global object is an ordinary one. Jest's own intercepts each look-up of `Math` or `Map`, which is slow. */
function makeSandbox({ globals }) {
  const sandbox = createContext(constants.DONT_CONTEXTIFY)
  lendNodeGlobals(sandbox)
  installCommonGlobals(sandbox, globals)
  sandbox.global = sandbox
  sandbox.keptThings = new Map()
  sandbox.Error.stackTraceLimit = 100
  return sandbox
}

function lendNodeGlobals(sandbox) {
  // Node's own modules hand out these, and `instanceof` must know them.
  Object.assign(sandbox, { ArrayBuffer, Uint8Array })
  for (const name of Object.getOwnPropertyNames(globalThis)) {
    if (name in sandbox) continue
    // Node loads some of its globals only when they are first read.
    const set = (value) => Object.defineProperty(sandbox, name, { value, writable: true })[name]
    Object.defineProperty(sandbox, name, { configurable: true, get: () => set(globalThis[name]), set })
  }
  for (const name of ['dispose', 'asyncDispose']) sandbox.Symbol[name] ??= Symbol[name]
}
