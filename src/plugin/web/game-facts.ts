import { randomUUID } from 'node:crypto'
import { setImmediate } from 'node:timers/promises'
import type { GameServer } from '../game-server'
import { terrainSourceOf } from '../terrain-source'
import type { EditionFacts } from './edition'
import { describeItems } from './item-facts'
import { describeAbilities, describeLines, describeMoves } from './line-facts'
import { liveClaims, liveGuardians, livePlayers, liveSites } from './live-state'
import { metricsOf } from './metrics'
import type { Live } from './page/api'
import type { Guide } from './page/guide-api'
import { describeZones } from './zone-facts'

export type GameFacts = ReturnType<typeof gameFactsOf>

/** All that the tick's thread does for the web. */
export function gameFactsOf(server: GameServer) {
  const { game } = server
  const metrics = metricsOf(server)
  const source = terrainSourceOf(server.store)
  let latest = { layout: game.layout, id: randomUUID() }
  const editionId = () => {
    // A reload replaces the layout along with the content.
    if (latest.layout !== game.layout) latest = { layout: game.layout, id: randomUUID() }
    return latest.id
  }
  /** The tick gets a turn after each line. A reload meanwhile starts it afresh. */
  const guide = async (): Promise<Guide> => {
    const edition = editionId()
    const lines = []
    for (const line of describeLines(game)) {
      lines.push(line)
      await setImmediate()
      if (edition !== editionId()) return guide()
    }
    return {
      edition,
      lines,
      moves: describeMoves(game),
      abilities: describeAbilities(game),
      items: describeItems(game),
    }
  }
  return {
    live: (): Live => ({ edition: editionId(), players: livePlayers(game), guardians: liveGuardians(game) }),
    claims: () => liveClaims(game),
    sites: () => liveSites(game),
    guide,
    metrics: async () => ({ type: metrics.contentType, text: await metrics.metrics() }),
    edition(): EditionFacts {
      const { zones, sea_zone } = game.content
      const setup = { source, layout: game.layout.data, content: { zones, sea_zone } }
      return { id: editionId(), zones: describeZones(game), setup }
    },
  }
}
