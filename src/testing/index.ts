import type { TestServer, TestServerOptions } from './types'

export { ensure, skipped } from './findings'
export type * from './types'

/** Starts a real server in a child process, on a throwaway world and a free port. It cannot outlive this process. */
export function startServer(options: TestServerOptions = {}): Promise<TestServer> {
  // A plugin that exports checks imports this file in a live server too, which must not pay for the bots' libraries.
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- `import()` fails inside jest.
  const { OwnedScene } = require('./harness/test-server') as typeof import('./harness/test-server')
  return OwnedScene.start(options)
}
