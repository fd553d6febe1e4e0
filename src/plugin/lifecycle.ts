import { setImmediate } from 'node:timers/promises'
import { inspect } from 'node:util'
import { kindsOf } from '../api/declared-kinds'
import { permissionWarnings } from '../commands/permission-warnings'
import type { Content } from '../content/content'
import { clamp } from '../core/geometry'
import { printable } from '../core/printable'
import { UserError } from '../core/user-error'
import { auditOf } from '../game/people/shop/audit'
import { MINECRAFT_VERSION, registry } from '../minecraft/registry'
import { trailPoints } from '../world/island/trails'
import { ChunkWorkers } from './chunks/chunk-workers'
import { ContentFolder } from './content-folder'
import { GameServer, type Platform } from './game-server'
import {
  type AccountMode,
  assignUuids,
  chooseAccountMode,
  lookUpNames,
  MODE_NOTICES,
  prepareEncryption,
} from './host/accounts'
import { encryptWith } from './host/encryption'
import { applyToHost } from './host/host-options'
import { logRefusals } from './host/login-log'
import { queueLogins } from './host/login-queue'
import { rememberClientSettings, screenForwardedLogins, screenLogins } from './host/logins'
import { welcomeNeighbours } from './host/neighbours'
import { loadProxies } from './host/proxies'
import { keepHostOffDisk, routeThrough, silenceHost } from './host/server-takeover'
import type { HostConfig, HostServer } from './host/types'
import { type LoadedPlugin, requirePlugins } from './load-plugins'
import { copyLogToFiles } from './logs/copy-to-files'
import { Encryptor } from './net/encryption/encryptor'
import { warmUp } from './net/warm-up'
import { MEMBERSHIP, requireSameMembership } from './network/membership'
import { startNetwork } from './network/start-network'
import { startServices } from './services'
import { type CheckedSettings, checkSettings, DEFAULT_WORLD } from './settings'
import { describeWorld, type WorldStore } from './store/world-store'
import { layoutOf } from './stored-layout'
import { terrainSourceOf } from './terrain-source'
import { openWorld, reportContent } from './world-content'

const DEFAULT_VIEW_DISTANCE = 10
const AUTOSAVE_MS = 3000

/** Starts the game inside a host, and makes sure that it is saved however the host or the process ends. */
export class Lifecycle {
  readonly ready: Promise<GameServer>
  running: GameServer | undefined
  private readonly store: WorldStore
  private readonly workers: ChunkWorkers
  private readonly encryptor: Encryptor
  private readonly folder: ContentFolder
  private readonly configFolder: string | undefined
  private readonly accountMode: AccountMode
  private stopWatching: (() => void) | undefined
  private closeLog: (() => void) | undefined
  private readonly closing = new AbortController()
  private readonly closed = new AbortController()
  private lastReport: string | undefined

  /** Throws, before the host has touched the disk, on whatever can be found wrong at once. */
  constructor(
    private readonly serv: HostServer,
    private readonly config: HostConfig,
    givenSettings: unknown,
  ) {
    if (serv.registry.version.version !== registry.version.version) {
      throw new UserError(
        `cobblesurvival needs Minecraft ${MINECRAFT_VERSION}, but the server's "version" is ${String(config.version)}`,
      )
    }
    const settings = checkSettings(givenSettings)
    if ((settings.network.url === undefined) !== (settings.network.server_name === undefined))
      throw new UserError('A network needs both --network and --server-name, or network.url and network.server_name')
    applyToHost(serv, config, settings)
    const plugins = requirePlugins(settings.plugins)
    const proxies = loadProxies(settings.network)
    const kinds = kindsOf(plugins)
    const { store, content, configFolder } = openWorld(
      settings.world ?? config.worldFolder ?? DEFAULT_WORLD,
      settings,
      kinds,
    )
    this.store = store
    this.configFolder = configFolder
    this.accountMode = chooseAccountMode(config, store, settings.localOnly, proxies)
    const source = terrainSourceOf(store)
    const warn = (message: string) => serv.warn(message)
    this.folder = new ContentFolder(configFolder, source, warn, kinds)
    this.workers = new ChunkWorkers({ source }, warn)
    this.encryptor = Encryptor.withThread(warn)
    encryptWith(serv, this.encryptor)
    keepHostOffDisk(config)
    if (settings.network.url !== undefined)
      lookUpNames(serv, this.accountMode, async (name) => (await this.ready).door!.uuidsNamed(name))
    queueLogins(serv, proxies)
    logRefusals(serv)
    assignUuids(config, store, this.accountMode)
    rememberClientSettings(serv)

    // Tagging takes seconds, and the host gives up on plugins that keep it from being ready.
    const hostIsReady = new Promise((resolve) => serv.once('ready', resolve))
    this.ready = hostIsReady.then(() => this.start(content, settings, plugins))
    this.ready.catch((error: unknown) => this.fail(error))
    screenForwardedLogins(config, this.ready, this.accountMode)
    welcomeNeighbours(serv, this.ready)
    serv.once('asap', () => {
      silenceHost(serv, config)
      screenLogins(serv, this.ready, this.accountMode)
      routeThrough(serv, this.ready)
      serv.quit = (reason) => {
        this.close(reason)
        return serv.destroy()
      }
    })
    serv.once('close', () => this.close())
    process.once('exit', this.onExit)
  }

  private async start(
    content: Content,
    settings: CheckedSettings,
    plugins: readonly LoadedPlugin[],
  ): Promise<GameServer> {
    const { serv, store, workers, folder } = this
    const { operators, watch } = settings
    this.closeLog = copyLogToFiles(serv, store.folder, settings.logs)
    serv.info(describeWorld(store))
    requireSameMembership(store.read(MEMBERSHIP).current, store.folder, settings.network.server_name)
    const { files, warnings } = await reportContent(store, this.configFolder, content)
    serv.info(files)
    const { layout, isNew, moves } = layoutOf(store, content)
    if (isNew) store.saveLayout(layout)
    for (const warning of [...warnings, ...moves, ...layout.warnings]) serv.warn(warning)
    serv.info(MODE_NOTICES[this.accountMode])
    if (this.accountMode === 'online') prepareEncryption(serv)
    const trails = store.imported ? [] : trailPoints(store.seed)
    const server = new GameServer({ content, layout, trails, store, workers, supply: folder }, this.platform(settings))
    this.running = server
    // The workers take as long to come up, so this costs the start nothing.
    await Promise.all([server.loadStart(), setImmediate().then(() => warmUp(content))])
    for (const fault of auditOf(content).faults) serv.warn(`people.json: ${fault}`)
    await startNetwork(server, settings.network, {
      serv,
      accountMode: this.accountMode,
      plugins: plugins.map(({ name }) => name),
      closing: this.closing.signal,
      fail: (error) => this.fail(error),
    })
    // Any sooner, a /deop that the network had yet to tell of would undo this.
    for (const name of operators) server.access.operators.add({ name })
    await server.plugins.install(plugins)
    server.shedSea(this.closing.signal).catch((error: unknown) => {
      if (!this.isClosed) serv.warn(`Cannot drop the stored open sea: ${describe(error)}`)
    })
    server.ticks.start()
    // By then, plugins that waited for the start have added their commands.
    void setImmediate().then(() => permissionWarnings(server.game).forEach((warning) => serv.warn(warning)))
    if (watch) {
      const onError = (error: unknown) => serv.warn(`Cannot watch the content: ${(error as Error).message}`)
      this.stopWatching = folder.watch(() => server.runConsoleLine('cobblesurvival reload'), onError)
    }
    await startServices(server, settings, {
      serv,
      configFolder: this.configFolder,
      plugins,
      closing: this.closing.signal,
      closed: this.closed.signal,
    })
    return server
  }

  private platform({ shedding }: CheckedSettings): Platform {
    const { serv, config } = this
    return {
      viewDistance: clamp(config['view-distance'] ?? DEFAULT_VIEW_DISTANCE, 2, 32),
      maxPlayers: serv._server.maxPlayers,
      shedding,
      autosaveMs: AUTOSAVE_MS,
      configFolder: this.configFolder,
      nextEntityId: () => ++serv.entityMaxId,
      log: (message) => serv.info(printable(message)),
      logFault: (where, error) => serv.err(`In ${where}: ${describe(error)}`),
      requestStop: () =>
        void serv
          .quit()
          .finally(() => process.exit())
          .catch(() => undefined),
      fail: (error) => this.fail(error),
    }
  }

  private get isClosed(): boolean {
    return this.closing.signal.aborted
  }

  private readonly onExit = () => this.close()

  private close(reason = 'Server closed'): void {
    if (this.isClosed) return
    this.closing.abort()
    const { serv } = this
    process.off('exit', this.onExit)
    serv.stopTickInterval()
    // The host makes writing to any that are still listed an error.
    serv.players = []
    this.workers.close()
    this.encryptor.close()
    this.stopWatching?.()
    for (const step of [() => this.running?.close(reason), () => this.store.close()]) {
      try {
        step()
      } catch (error) {
        this.report(error)
      }
    }
    this.closed.abort()
    this.closeLog?.()
  }

  private fail(error: unknown): void {
    // Stopping the workers fails the chunks that they were building.
    if (this.isClosed) return
    this.report(error)
    this.close('The server has stopped because of an error')
    process.exit(1)
  }

  /** A save that fails is tried once more at the stop, and most likely fails alike. */
  private report(error: unknown): void {
    const report = describe(error)
    if (report !== this.lastReport) this.serv.err(report)
    this.lastReport = report
    process.exitCode = 1
  }
}

function describe(error: unknown): string {
  return error instanceof UserError ? error.message : inspect(error)
}
