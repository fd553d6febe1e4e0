import { SHIPPED_CONTENT } from '../../content/config-folder'
import { UserError } from '../../core/user-error'
import { BUILT_CLI, CliProcess } from './cli-process'
import { TempFolder } from './temp-folder'

export interface ServerOptions {
  /** By default a throwaway one, which `close` removes. */
  readonly world?: string
  readonly config?: string
  readonly seed?: number
  readonly operators?: string[]
  readonly plugins?: readonly string[]
  /** The built cli.js, for callers that do not run from the build themselves. */
  readonly cli?: string
  readonly nodeFlags?: readonly string[]
  /** Further flags of `serve`, by name. */
  readonly flags?: Readonly<Record<string, string | number | undefined>>
}

/** A new world is tagged first, which takes many seconds on a busy machine. */
const START_TIMEOUT_MS = 300_000

/** A real server in a child process, on a free port of 127.0.0.1. */
export class ServerProcess {
  readonly world: string
  readonly cli: string
  /** It changes with each restart. */
  port = 0
  private readonly throwaway: TempFolder | undefined
  private readonly runs: CliProcess[] = []
  private readonly endedOnPurpose = new Set<CliProcess>()

  static async start(options: ServerOptions = {}): Promise<ServerProcess> {
    const server = new ServerProcess(options)
    try {
      await server.launch()
    } catch (error) {
      await server.close()
      throw error
    }
    return server
  }

  /** Starts nothing until `restart`. */
  constructor(private options: ServerOptions) {
    this.world = options.world ?? (this.throwaway = new TempFolder()).path
    this.cli = options.cli ?? BUILT_CLI
  }

  get config(): string | undefined {
    return this.options.config
  }

  get isRunning(): boolean {
    return this.runs.length > 0 && this.exit === undefined
  }

  /** Such as SIGSTOP and SIGCONT, which end nothing. */
  signal(signal: NodeJS.Signals): void {
    this.current.signal(signal)
  }

  /** Such as `code 0`, once its latest run has ended. */
  get exit(): string | undefined {
    return this.current.exit
  }

  /** Of every run so far. */
  get log(): string[] {
    return this.runs.flatMap(({ lines }) => lines)
  }

  /** The errors that it has logged, and the times that it died, oldest first. */
  get faults(): string[] {
    return this.runs.flatMap((run) => [
      ...run.lines.filter((line) => line.includes('[ERROR]')),
      ...(run.exit && !this.endedOnPurpose.has(run) ? [`The server died with ${run.exit}`] : []),
    ])
  }

  /** Types a line at the console, and waits for a line of the log that matches `reply`. */
  command(line: string, reply: RegExp): Promise<RegExpExecArray> {
    const from = this.current.lines.length
    this.current.write(line)
    return this.logged(`the console's reply to "${line}"`, reply, from)
  }

  /** As `command`, but to a module that `nodeFlags` has loaded, which listens for messages. */
  ask(message: string, reply: RegExp): Promise<RegExpExecArray> {
    const from = this.current.lines.length
    this.current.send(message)
    return this.logged(`the reply to "${message}"`, reply, from)
  }

  /** Waits for a line of this run's log. */
  logged(what: string, pattern: RegExp, from = 0, timeoutMs?: number): Promise<RegExpExecArray> {
    const matchesIn = (lines: readonly string[]) => lines.slice(from).map((line) => pattern.exec(line))
    return this.until(what, (lines) => matchesIn(lines).find(Boolean), timeoutMs)
  }

  /** Waits for `probe` to find something in this run's log. */
  until<T>(
    what: string,
    probe: (lines: readonly string[]) => T | undefined | null | false,
    timeoutMs?: number,
  ): Promise<T> {
    const { lines, waiter } = this.current
    return waiter.until(what, () => probe(lines), timeoutMs)
  }

  /** Waits for an answer, and kills it if it hangs. By then `faults` has all that went before. */
  async settle(): Promise<void> {
    await this.command('list', /Online: /).catch(() => this.current.kill())
  }

  /** Stops it if it is running, and serves the same world again. */
  async restart(changes: Pick<ServerOptions, 'config' | 'flags'> = {}): Promise<void> {
    if (this.isRunning) await this.stop()
    this.options = { ...this.options, ...changes }
    await this.launch()
  }

  /** As an operator would, so that it saves: at the console, by a signal, or by some other act. */
  async stop(by: NodeJS.Signals | (() => void) = () => this.current.write('stop')): Promise<void> {
    if (!this.isRunning) return
    this.endedOnPurpose.add(this.current)
    if (typeof by === 'string') this.current.signal(by)
    else by()
    await this.current.ended()
  }

  /** As a crash would. The world stays, for a restart. */
  async kill(): Promise<void> {
    if (!this.isRunning) return
    this.endedOnPurpose.add(this.current)
    await this.current.kill()
  }

  /** Kills it, and removes a throwaway world. */
  async close(): Promise<void> {
    await this.kill()
    this.throwaway?.remove()
  }

  private get current(): CliProcess {
    return this.runs.at(-1)!
  }

  private async launch(): Promise<void> {
    const { config = SHIPPED_CONTENT, seed, operators, plugins, nodeFlags } = this.options
    const flags = { world: this.world, port: 0, config, seed, op: operators, plugin: plugins, ...this.options.flags }
    this.runs.push(new CliProcess(this.cli, 'serve', flags, nodeFlags))
    const ready = this.logged('the server to be ready', /Ready on .+:(\d+)$/, 0, START_TIMEOUT_MS)
    const [, port] = await ready.catch((error: unknown) => {
      const { exit, lines } = this.current
      // All of them, since the cause may be at the top of a plugin's long stack trace.
      throw exit
        ? new UserError(`The server ended with ${exit} before it was ready:\n${lines.join('\n').trim()}`)
        : error
    })
    this.port = Number(port)
  }
}
