import { createRequire } from 'node:module'
import { constants, createContext } from 'node:vm'
import { ModernFakeTimers } from '@jest/fake-timers'
import { ModuleMocker } from 'jest-mock'
import { installCommonGlobals } from 'jest-util'

/**
 * A sandbox for one test file, with an ordinary global object. Jest's own intercepts each look-up of `Math`, `Map` or
 * `Array`, which makes terrain, light and parsing several times slower.
 */
export default class PlainEnvironment {
  global = createContext(constants.DONT_CONTEXTIFY)
  fakeTimers = null

  constructor({ projectConfig }) {
    const { global } = this
    lendNodeGlobals(global)
    installCommonGlobals(global, projectConfig.globals)
    global.global = global
    global.requireOutsideSandbox = createRequire(import.meta.url)
    global.Error.stackTraceLimit = 100
    this.moduleMocker = new ModuleMocker(global)
    this.fakeTimersModern = new ModernFakeTimers({ config: projectConfig, global })
  }

  async setup() {}

  async teardown() {
    this.fakeTimersModern.dispose()
  }

  exportConditions() {
    return ['node', 'node-addons']
  }

  getVmContext() {
    return this.global
  }
}

function lendNodeGlobals(global) {
  // Node's own modules hand out these, and `instanceof` must know them.
  Object.assign(global, { ArrayBuffer, Uint8Array })
  for (const name of Object.getOwnPropertyNames(globalThis)) {
    if (name in global) continue
    // Node loads some of its globals only when they are first read.
    const set = (value) => Object.defineProperty(global, name, { value, writable: true })[name]
    Object.defineProperty(global, name, { configurable: true, get: () => set(globalThis[name]), set })
  }
  for (const name of ['dispose', 'asyncDispose']) global.Symbol[name] ??= Symbol[name]
}
