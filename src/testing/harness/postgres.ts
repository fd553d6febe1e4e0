import { type ChildProcess, execFile, execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { chownSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import { UserError } from '../../core/user-error'
import { NetworkDatabase } from '../../plugin/network/database'
import { TempFolder } from './temp-folder'

const DEBIAN_FOLDER = '/usr/lib/postgresql'
const START_TIMEOUT_MS = 60_000

/** A throwaway PostgreSQL on a free port of 127.0.0.1, for tests and the benchmark. */
export class Postgres {
  readonly password = 'throwaway-password'
  port = 0
  private readonly folder = new TempFolder()
  private readonly data = join(this.folder.path, 'data')
  private readonly bin = findPrograms()
  /** PostgreSQL refuses to run as root. */
  private readonly user = process.getuid?.() === 0 ? { uid: idOfNobody('-u'), gid: idOfNobody('-g') } : undefined
  private child: ChildProcess | undefined
  private databases = 0

  static async start(): Promise<Postgres> {
    const postgres = new Postgres()
    const { folder, data, user, password } = postgres
    const passwordFile = join(folder.path, 'password')
    writeFileSync(passwordFile, password)
    if (user) for (const path of [folder.path, passwordFile]) chownSync(path, user.uid, user.gid)
    await postgres.run('initdb', [data, '-U', 'game', '-A', 'password', '--pwfile', passwordFile, '-E', 'UTF8', '-N'])
    postgres.port = await freePort()
    await postgres.launch()
    return postgres
  }

  get pid(): number | undefined {
    return this.child?.pid
  }

  urlOf(database: string, port = this.port): string {
    return `postgres://game:${this.password}@127.0.0.1:${port}/${database}`
  }

  /** Returns its name. */
  async createDatabase(): Promise<string> {
    const name = `network${++this.databases}`
    await this.run('createdb', ['--maintenance-db', this.urlOf('postgres'), name])
    return name
  }

  /** Runs one of PostgreSQL's programs, such as pg_dump, in the cluster's own folder. */
  async run(program: string, args: readonly string[]): Promise<string> {
    return (await promisify(execFile)(join(this.bin, program), args, { ...this.user, cwd: this.folder.path })).stdout
  }

  /** Resolves once it takes statements. After a kill, it may take a few tries until the old one has let go. */
  async launch(): Promise<void> {
    const args = ['-D', this.data, '-p', String(this.port), '-h', '127.0.0.1', '-k', '']
    const database = new NetworkDatabase(this.urlOf('postgres'))
    try {
      for (const deadline = Date.now() + START_TIMEOUT_MS; ;) {
        if (!this.isRunning)
          this.child = spawn(join(this.bin, 'postgres'), args, { ...this.user, cwd: this.folder.path, stdio: 'ignore' })
        try {
          await database.query('SELECT')
          return
        } catch (error) {
          if (Date.now() > deadline) throw error
          await sleep(100)
        }
      }
    } finally {
      database.close()
    }
  }

  /** Sends it to every process of the cluster, as SIGSTOP and SIGCONT need. */
  signal(signal: NodeJS.Signals): void {
    const { pid } = this
    if (pid === undefined || !this.isRunning) return
    // Stopped first, it can start no process that the list lacks.
    process.kill(pid, 'SIGSTOP')
    for (const each of [...childrenOf(pid), pid]) {
      try {
        process.kill(each, signal)
      } catch {
        // It has ended by itself.
      }
    }
  }

  /** As a crash would. */
  async kill(): Promise<void> {
    if (!this.child || !this.isRunning) return
    const ended = once(this.child, 'exit')
    this.signal('SIGKILL')
    await ended
  }

  async close(): Promise<void> {
    if (this.child && this.isRunning) {
      const ended = once(this.child, 'exit')
      this.signal('SIGCONT')
      // Unlike a kill, this frees its shared memory.
      this.child.kill('SIGQUIT')
      await ended
    }
    this.folder.remove()
  }

  private get isRunning(): boolean {
    return this.child?.exitCode === null && this.child.signalCode === null
  }
}

export function childrenOf(parent: number): number[] {
  const parentOf = (pid: string) => {
    try {
      return Number(/\) \S (\d+)/.exec(readFileSync(`/proc/${pid}/stat`, 'utf8'))?.[1])
    } catch {
      return undefined
    }
  }
  const pids = existsSync('/proc') ? readdirSync('/proc').filter((name) => /^\d+$/.test(name)) : []
  return pids.filter((pid) => parentOf(pid) === parent).map(Number)
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return port
}

function findPrograms(): string {
  const versions = existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER).sort((a, b) => Number(b) - Number(a)) : []
  const folders = [process.env.POSTGRES_BIN, ...versions.map((version) => join(DEBIAN_FOLDER, version, 'bin'))]
  const found = folders.find((folder) => folder && existsSync(join(folder, 'initdb')))
  if (!found)
    throw new UserError('This needs PostgreSQL. Install it, or set POSTGRES_BIN to the folder with its initdb')
  return found
}

const idOfNobody = (flag: string): number => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }))
