import type { TestServer, TestServerOptions } from '../types'
import { Scene } from './scene'
import { ServerProcess } from './server-process'

/** A scene with a server of its own, which ends with it. */
export class OwnedScene extends Scene implements TestServer {
  static async start({ plugins, seed = 1, config }: TestServerOptions): Promise<TestServer> {
    const scene = new OwnedScene(await ServerProcess.start({ plugins, seed, config }), config)
    try {
      await scene.open()
    } catch (error) {
      await scene.close()
      throw error
    }
    return scene
  }

  get port(): number {
    return this.server.port
  }

  get errors(): string[] {
    return this.server.faults
  }

  override get log(): string[] {
    return this.server.log
  }

  override async close(): Promise<void> {
    await super.close()
    await this.server.close()
  }
}
