import { type ChildProcess, fork } from 'node:child_process'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { Waiter } from './waiter'

export const BUILT_CLI = join(__dirname, '../../tools/cli.js')

/** The channel closes however the parent ends, even by SIGKILL. */
const EXIT_WITH_PARENT = "data:text/javascript,process.once('disconnect',()=>process.exit());process.channel?.unref()"
const LINES_QUOTED = 5

/** One run of our own command line, as a child that cannot outlive this process. */
export class CliProcess {
  /** Standard output and standard error. */
  readonly lines: string[] = []
  readonly waiter = new Waiter(() => `Its last lines: ${this.lines.slice(-LINES_QUOTED).join(' | ')}`)
  /** Such as `code 1` or `SIGKILL`, once it has ended. */
  exit: string | undefined
  private readonly child: ChildProcess

  constructor(
    cli: string,
    command: string,
    options: Record<string, string | number | boolean | readonly string[] | undefined>,
    nodeFlags: readonly string[] = [],
  ) {
    const flags = Object.entries(options).flatMap(([name, values]) =>
      [values ?? []].flat().map((value) => `--${name}=${String(value)}`),
    )
    this.child = fork(cli, [command, ...flags], {
      silent: true,
      env: withoutSettings(process.env),
      execArgv: ['--import', EXIT_WITH_PARENT, ...nodeFlags],
    })
    for (const input of [this.child.stdout!, this.child.stderr!]) {
      createInterface({ input }).on('line', (line) => {
        this.lines.push(line)
        this.waiter.notify()
      })
    }
    // A write to a child that has died fails, and the wait for its answer says so.
    this.child.stdin!.on('error', () => undefined)
    this.child.on('error', (error) => this.waiter.end(`\`${command}\` failed (${error.message})`))
    this.child.on('close', (code, signal) => {
      process.off('exit', this.killNow)
      this.exit = signal ?? `code ${code!}`
      this.waiter.end(`\`${command}\` ended with ${this.exit}`)
    })
    // Ahead of the removal of any folder that the child writes to.
    process.prependOnceListener('exit', this.killNow)
  }

  write(line: string): void {
    this.child.stdin!.write(`${line}\n`)
  }

  send(message: string): void {
    this.child.send(message)
  }

  signal(signal: NodeJS.Signals): void {
    this.child.kill(signal)
  }

  async ended(): Promise<void> {
    await this.waiter.until('the process to end', () => this.exit)
  }

  async kill(): Promise<void> {
    this.killNow()
    await this.ended()
  }

  private readonly killNow = (): void => void this.child.kill('SIGKILL')
}

/** A test's server must never take the ports, backups or logs of the real one that is set up in the same folder. */
function withoutSettings(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return {
    ...Object.fromEntries(Object.entries(env).filter(([name]) => !name.startsWith('COBBLESURVIVAL_'))),
    COBBLESURVIVAL_SETTINGS: 'none',
    COBBLESURVIVAL_BACKUPS_ENABLED: 'false',
    COBBLESURVIVAL_LOGS_ENABLED: 'false',
    // What a test sees must not depend on how busy the machine is.
    COBBLESURVIVAL_SHEDDING_ENABLED: 'false',
  }
}
