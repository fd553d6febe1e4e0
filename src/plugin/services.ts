import { BackupSchedule } from './backups/schedule'
import { backUpInChild } from './backups/take-in-child'
import { describeLink, startEditor } from './editor/editor-process'
import type { GameServer } from './game-server'
import type { HostServer } from './host/types'
import type { LoadedPlugin } from './load-plugins'
import { RconServer } from './rcon/rcon-server'
import { remoteConsoleOf } from './rcon/remote-console'
import type { CheckedSettings } from './settings'
import { startWebMap } from './web/start-web-map'

interface Setting {
  readonly serv: HostServer
  readonly configFolder: string | undefined
  readonly plugins: readonly LoadedPlugin[]
  /** Aborted just before the world is saved and closed. */
  readonly closing: AbortSignal
  /** Aborted just after. */
  readonly closed: AbortSignal
}

/** Starts what runs beside the game: backups, RCON, the web map and the zone editor. Throws if a port is taken. */
export async function startServices(
  server: GameServer,
  settings: CheckedSettings,
  { serv, configFolder, plugins, closing, closed }: Setting,
): Promise<void> {
  const { backups, rcon, editor } = settings
  const until = (end: AbortSignal, close: () => void) => (end.aborted ? close() : end.addEventListener('abort', close))
  if (backups.enabled) {
    const { folder: world, seed } = server.store
    const take = (out: string) => backUpInChild({ world, seed, out, configFolder }, closing)
    const schedule = new BackupSchedule({ world, seed }, backups, take, serv)
    until(closing, () => schedule.stop())
  }
  if (rcon.password) {
    const remote = new RconServer(rcon.password, remoteConsoleOf(server))
    serv.info(`RCON on ${rcon.host}:${await remote.listen(rcon.host, rcon.port)}`)
    until(closed, () => remote.close())
  }
  const site = await startWebMap(server, settings, serv)
  if (site) until(closing, () => void site.close().catch(() => undefined))
  if (editor.port !== undefined)
    console.log(describeLink(await startEditor(server, { port: editor.port, configFolder, plugins, closing })))
}
