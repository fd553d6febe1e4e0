import type { Content } from '../../content/content'
import { describeUnknown } from '../../core/suggest'
import { UserError } from '../../core/user-error'
import type { Check, Finding } from './check'
import { type ServerOptions, ServerProcess } from '../harness/server-process'
import type { Outcome } from './report'
import { Scene } from './scene'

export function chooseChecks(checks: readonly Check[], names: readonly string[], withLong: boolean): Check[] {
  const known = checks.map(({ name }) => name)
  const unknown = names.find((name) => !known.includes(name))
  if (unknown !== undefined) {
    throw new UserError(`quick_check: ${describeUnknown('check', unknown, known)}. There are: ${known.join(', ')}`)
  }
  return checks.filter(({ name, isLong }) => withLong || (names.length > 0 ? names.includes(name) : !isLong))
}

/** Runs the checks one after another, on one server with a throwaway world. `content` is that of `config`. */
export async function* runChecks(
  checks: readonly Check[],
  content: Content,
  options: Pick<ServerOptions, 'config' | 'seed' | 'cli'>,
): AsyncGenerator<Outcome> {
  const server = await ServerProcess.start(options)
  let faultsBlamed = 0
  try {
    for (const check of checks) {
      const startedAt = performance.now()
      const result = await play(check, new Scene(content, options.config, server))
      await server.settle()
      // A fault in the server is most likely the cause of whatever else went wrong.
      const [fault] = server.faults.slice(faultsBlamed)
      faultsBlamed = server.faults.length
      const verdict = fault ? failure(`the server failed: ${fault}`) : result
      yield { name: check.name, ...verdict, seconds: (performance.now() - startedAt) / 1000 }
    }
  } finally {
    await server.close()
  }
}

type Verdict = Pick<Outcome, 'status' | 'details'>

async function play(check: Check, scene: Scene): Promise<Verdict> {
  try {
    await scene.open()
    return verdictOn(await check.run(scene))
  } catch (error) {
    return failure(error instanceof Error ? error.message : String(error))
  } finally {
    await scene.close()
  }
}

function verdictOn(findings: readonly Finding[]): Verdict {
  const measured = findings.filter((finding) => typeof finding === 'string')
  const reasons = findings.flatMap((finding) => (typeof finding === 'string' ? [] : finding.skipped))
  return { status: reasons.length > 0 ? 'SKIP' : 'PASS', details: [...reasons, ...measured].join('; ') }
}

const failure = (details: string): Verdict => ({ status: 'FAIL', details })
