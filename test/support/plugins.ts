/** Installs a plugin on a testbed, and returns its API. After a restart it must be installed again. */
export async function plug(testbed, install?, name = 'tester') {
  await testbed.server.plugins.install([{ name, module: { install } }])
  return testbed.server.plugins.apiOf(name)
}

/** The messages of the faults so far, which then no longer fail the test. */
export const takeFaults = (testbed) => testbed.faults.splice(0).map((error) => error?.message ?? error)
