import { z } from 'zod'
import { UserError } from '../../core/user-error'
import type { Account } from '../../engine/accounts'
import type { OtherServers } from '../../engine/other-servers'
import { hearWhisper } from '../../game/chat/whispers'
import { DatabaseFailure } from './database'
import { findPlayers } from './handover'
import type { Network } from './network'
import { exchange } from './requests'
import { HEARTBEAT_MS } from './servers'

/** A player can type 256. Six bytes for each of these still fit a message between servers. */
const MAX_WHISPER_LENGTH = 1000

const account = z.object({ uuid: z.string(), name: z.string() })

const WHISPER = {
  name: 'whisper',
  question: z.object({ to: z.string(), from: account.optional(), words: z.string() }),
  answer: account.nullable(),
}

export function otherServersOf(network: Network): OtherServers {
  const { game } = network.host
  const { query } = network.database
  const whisperOn = exchange(network, WHISPER, ({ to, from, words }) => {
    const player = game.players.get(to)
    if (player) hearWhisper(game, player, from, words)
    return player ? { uuid: player.uuid, name: player.name } : null
  })
  let listing: { at: number; answer: ReturnType<OtherServers['listPlayers']> } | undefined

  /** Players are not shown what the database said. */
  async function asking<Result>(work: () => Promise<Result>): Promise<Result> {
    try {
      if (network.isReachable) return await work()
    } catch (error) {
      if (!(error instanceof DatabaseFailure)) throw error
    }
    throw new UserError('The other servers cannot be reached just now')
  }

  return {
    listPlayers: () =>
      asking(() => {
        // However many ask, the database is asked once in a heartbeat.
        if (listing && performance.now() - listing.at < HEARTBEAT_MS) return listing.answer
        const up = network.servers.filter(({ name, isUp }) => isUp && name !== network.name).map(({ name }) => name)
        const sql = 'SELECT name AS server, online AS names FROM servers WHERE name = ANY ($1) ORDER BY name'
        listing = { at: performance.now(), answer: query(sql, [up]) }
        return listing.answer
      }),
    findAccount: (name) =>
      asking(async () => {
        const [uuid] = await findPlayers(query, name)
        return (await query<Account>('SELECT uuid, name FROM players WHERE uuid = $1', [uuid]))[0]
      }),
    whisper: (to, from, words) =>
      asking(async () => {
        if (words.length > MAX_WHISPER_LENGTH)
          throw new UserError(`A message to another server holds ${MAX_WHISPER_LENGTH} characters at most`)
        const held = await query<{ uuid: string; holder: string }>(
          `SELECT uuid, holder FROM players WHERE ${to.uuid ? 'uuid = $1' : 'lower(name) = lower($1)'} AND holder <> $2`,
          [to.uuid ?? to.name, network.name],
        )
        for (const { uuid, holder } of held) {
          if (network.servers.some(({ name, isUp }) => name === holder && !isUp)) continue
          const reached = await whisperOn(holder, { to: uuid, from, words })
          if (reached) return reached
        }
        return undefined
      }),
  }
}
