import { inspect } from 'node:util'
import type { Content } from '../../content/content'
import { GameScene } from '../checks/support/game-scene'
import { type ServerOptions, ServerProcess } from '../harness/server-process'
import type { Check, Finding } from '../types'
import type { Outcome } from './report'

type Options = Pick<ServerOptions, 'config' | 'seed' | 'plugins' | 'cli'>
type Verdict = Pick<Outcome, 'status' | 'details'>

/** Each of the harness's waits has a deadline, but a plugin's check may wait for something else. */
const MAX_CHECK_MINUTES = 30

/**
 * Runs the checks of each lane one after another, on a server with a throwaway world. The lanes run side by side, and
 * the outcomes come in the order of the lists. `content` is that of `config`.
 */
export async function* runChecks(
  lanes: readonly (readonly Check[])[],
  content: Content,
  options: Options,
): AsyncGenerator<Outcome> {
  const running = lanes.filter((checks) => checks.length > 0).map((checks) => new Lane(checks, content, options))
  try {
    for (const outcome of running.flatMap(({ outcomes }) => outcomes)) yield await outcome
  } finally {
    await Promise.all(running.map((lane) => lane.close()))
  }
}

/** A server that starts at once, runs its checks, and ends. */
class Lane {
  /** They reject only if the server could not start. */
  readonly outcomes: Promise<Outcome>[]
  private readonly server: ServerProcess
  private faultsBlamed = 0
  private isClosed = false

  constructor(
    checks: readonly Check[],
    private readonly content: Content,
    private readonly options: Options,
  ) {
    this.server = new ServerProcess(options)
    let previous: Promise<unknown> = this.server.restart()
    this.outcomes = checks.map((check) => {
      const outcome = previous.then(() => this.run(check))
      previous = outcome
      return outcome
    })
    // A failure is reported through `outcomes`, which may not be awaited until an earlier lane is done.
    previous.then(() => this.close()).catch(() => undefined)
  }

  async close(): Promise<void> {
    this.isClosed = true
    await this.server.close()
  }

  private async run(check: Check): Promise<Outcome> {
    const { server } = this
    if (this.isClosed) throw new Error('The run is over')
    const startedAt = performance.now()
    const result = await play(check, new GameScene(server, this.options.config, this.content))
    await server.settle()
    // A fault in the server is most likely the cause of whatever else went wrong.
    const [fault] = server.faults.slice(this.faultsBlamed)
    this.faultsBlamed = server.faults.length
    const verdict = fault ? failure(`the server failed: ${fault}`) : result
    return { name: check.name, ...verdict, seconds: (performance.now() - startedAt) / 1000 }
  }
}

async function play(check: Check, scene: GameScene): Promise<Verdict> {
  let deadline: NodeJS.Timeout | undefined
  const timeout = new Promise<never>((_, reject) => {
    deadline = setTimeout(reject, MAX_CHECK_MINUTES * 60_000, `it did not end in ${MAX_CHECK_MINUTES} minutes`)
  })
  try {
    await scene.open()
    return verdictOn(await Promise.race([check.run(scene), timeout]))
  } catch (error) {
    return failure(error instanceof Error ? error.message : String(error))
  } finally {
    clearTimeout(deadline)
    await scene.close()
  }
}

function verdictOn(returned: unknown): Verdict {
  const findings = returned === undefined ? [] : [returned].flat()
  // Or a check that reports a fault with `return false` would pass.
  if (!findings.every(isFinding)) {
    return failure(
      `it returned ${inspect(returned, { depth: 1 })}, not text or skipped(reason). A check fails by throwing`,
    )
  }
  const measured = findings.filter((finding) => typeof finding === 'string')
  const reasons = findings.flatMap((finding) => (typeof finding === 'string' ? [] : finding.skipped))
  return { status: reasons.length > 0 ? 'SKIP' : 'PASS', details: [...reasons, ...measured].join('; ') }
}

function isFinding(value: unknown): value is Finding {
  return typeof value === 'string' || typeof (value as { skipped?: unknown } | null)?.skipped === 'string'
}

const failure = (details: string): Verdict => ({ status: 'FAIL', details })
