/** Installs a plugin on a stage, and returns its API. After a restart it must be installed again. */
export async function plug(stage, install?, name = 'tester') {
  await stage.server.plugins.install([{ name, module: { install } }])
  return stage.server.plugins.apiOf(name)
}

/** The messages of the faults so far, which then no longer fail the test. */
export const takeFaults = (stage) => stage.faults.splice(0).map((error) => error?.message ?? error)
