import { fork } from 'node:child_process'
import { type Declaring, kindsOf } from '../../api/declared-kinds'
import { UserError } from '../../core/user-error'
import type { GameServer } from '../game-server'
import { lowerPriority } from '../niceness'
import { type TerrainSource, terrainSourceOf } from '../terrain-source'
import { type Objection, objectionsTo, type PlainKinds, plainKindsOf, type ZoneHazard } from './plain-kinds'

/** What the editor is started with. */
export interface EditorSetup {
  readonly port: number
  readonly folder: string | undefined
  /** A saved world, if there is one. */
  readonly world?: string
  readonly source: TerrainSource
  readonly declared: PlainKinds
}

/** What the editor asks of the process that has the plugins, and perhaps a game. */
export interface EditorHost {
  objections(zones: readonly ZoneHazard[]): Objection[] | Promise<Objection[]>
  reload?(): Promise<{ isDone: boolean; lines: string[] }>
}

export type HostQuestion = { readonly id: number } & (
  { readonly topic: 'reload' } | { readonly topic: 'objections'; readonly zones: readonly ZoneHazard[] }
)

export type EditorNews = { readonly link: string } | { readonly refusal: string } | HostQuestion

interface Setting {
  readonly port: number
  readonly configFolder: string | undefined
  readonly plugins: readonly Declaring[]
  readonly closing: AbortSignal
}

/** The editor is a tool like the simulator, which it runs. So it is started by its path, and never imported. */
const PROGRAM = '../../tools/editor/beside-server'

/** For the console alone. Whoever can read a log file must not be able to edit. */
export const describeLink = (link: string): string => `Zone editor on ${link} (keep this link to yourself)`

/**
 * Starts the zone editor beside a game, and resolves with its secret link. In a process of its own it can read the
 * world for itself, so a preview costs the tick nothing.
 */
export function startEditor(server: GameServer, { port, configFolder, plugins, closing }: Setting): Promise<string> {
  const { store, game } = server
  const setup: EditorSetup = {
    port,
    folder: configFolder,
    world: store.folder,
    source: terrainSourceOf(store),
    declared: plainKindsOf(plugins),
  }
  const kinds = kindsOf(plugins)
  const child = fork(require.resolve(PROGRAM), { execArgv: [], stdio: ['ignore', 'ignore', 'inherit', 'ipc'] })
  const answer = async (question: HostQuestion) => {
    const answer = question.topic === 'reload' ? await reload(server) : objectionsTo(question.zones, kinds)
    if (child.connected) child.send({ id: question.id, answer })
  }
  closing.addEventListener('abort', () => child.kill())
  child.once('spawn', () => {
    lowerPriority(child.pid!)
    child.send(setup)
  })
  return new Promise((resolve, reject) => {
    child.on('error', reject)
    child.on('message', (news: EditorNews) => {
      if ('link' in news) resolve(news.link)
      else if ('refusal' in news) reject(new UserError(news.refusal))
      else answer(news).catch((error: unknown) => game.logFault('the zone editor', error))
    })
    child.once('close', (code, signal) => {
      const ending = `The zone editor ended with ${signal ?? `code ${code!}`}`
      if (!closing.aborted) server.log(ending)
      reject(new UserError(ending))
    })
  })
}

async function reload(server: GameServer): Promise<{ isDone: boolean; lines: string[] }> {
  const report = (isDone: boolean, lines: string[]) => {
    for (const line of [...lines, isDone ? 'Reloaded from the zone editor' : 'Not reloaded: the old rules run on'])
      server.log(line)
    return { isDone, lines }
  }
  try {
    return report(true, await server.reloader.reload(() => undefined))
  } catch (error) {
    if (error instanceof UserError) return report(false, error.message.split('\n'))
    server.game.logFault('a reload', error)
    return report(false, ["See the server's log"])
  }
}
