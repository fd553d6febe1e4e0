import { join } from 'node:path'
import type { ServerProcess } from '../testing/harness/server-process'

/** What a server's main thread still holds after a full collection. */
export interface Census {
  readonly bytes: number
  readonly counts: Record<string, number>
}

/** For node, so that a server run by this built cli.js can answer `takeCensus`. */
export function heapProbeFlags(cli: string): string[] {
  return ['--expose-gc', '--require', join(cli, '../../bench/heap-probe.js')]
}

export async function takeCensus(server: ServerProcess): Promise<Census> {
  const [, json] = await server.ask('census', /In memory: (.+)$/)
  return JSON.parse(json!) as Census
}
