import type { HostConfig, HostServer } from './types'

const ignore = (): void => undefined

/** The game has its own player list and completion. */
const REMADE_AT_EACH_JOIN = {
  _sendPlayerEventLeave: ignore,
  _sendPlayerEventUpdateGameMode: ignore,
  _sendPlayerEventNewJoin: ignore,
  _sendPlayerList: ignore,
  tabComplete: { add: ignore, use: ignore },
}

/**
 * The protocol library keeps a closure over the first client, and the host several over the latest. Each would keep a
 * player who has left in memory, with the whole world that they were last in.
 */
export function preventPlayerLeaks(serv: HostServer, config: HostConfig): void {
  Object.assign(config, { generatePreview: (message: string) => message })
  serv.on('newPlayer', () => Object.assign(serv, REMADE_AT_EACH_JOIN))
}
