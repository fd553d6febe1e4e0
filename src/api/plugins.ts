import { UserError } from '../core/user-error'
import { addKinds } from './add-kinds'
import { createApi } from './create-api'
import { describeForAuthor } from './describe-for-author'
import { type PluginHost, PluginScope } from './plugin-scope'
import type { Api, Plugin } from './types/api'

/** An `install` that waits for what never comes would otherwise hold up the start without a word. */
export const MAX_INSTALL_MS = 60_000

/** The plugins of one server. */
export class Plugins {
  private readonly byName = new Map<string, { readonly scope: PluginScope; readonly api: Api }>()

  constructor(private readonly host: PluginHost) {}

  /** One after another. Rejects at the first that fails, with the cause. */
  async install(plugins: readonly { readonly name: string; readonly module: Plugin }[]): Promise<void> {
    // All kinds come first, since one plugin's `install` may name another's.
    for (const plugin of plugins) {
      const api = this.apiOf(plugin.name)
      addKinds(this.byName.get(plugin.name)!.scope, api, plugin)
    }
    for (const { name, module } of plugins) {
      try {
        await inTime(module.install?.(this.apiOf(name)))
      } catch (error) {
        throw new UserError(`Cannot install the plugin "${name}": ${describeForAuthor(error)}`, { cause: error })
      }
    }
  }

  apiOf(name: string): Api {
    let plugin = this.byName.get(name)
    if (!plugin) {
      const scope = new PluginScope(name, this.host)
      this.byName.set(name, (plugin = { scope, api: createApi(scope) }))
    }
    return plugin.api
  }

  /** Hands over each plugin's time since the last call. */
  takeTimes(record: (part: string, milliseconds: number) => void): void {
    for (const [name, { scope }] of this.byName) record(`plugin ${name}`, scope.takeTime())
  }
}

async function inTime(work: unknown): Promise<void> {
  let timer
  const tooLate = new Promise((_, reject) => {
    const message = `its \`install\` has not finished after ${MAX_INSTALL_MS / 1000} seconds`
    timer = setTimeout(() => reject(new UserError(message)), MAX_INSTALL_MS)
  })
  try {
    await Promise.race([work, tooLate])
  } finally {
    clearTimeout(timer)
  }
}
