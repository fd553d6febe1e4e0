import { z } from 'zod'
import { findAccount, findOnline } from '../engine/accounts'
import { runAfter, runEvery } from '../engine/scheduler'
import { gatheringIn } from '../game/creatures/spawner'
import { boxOf, teamOf } from '../game/creatures/trainer'
import { createBlocks } from './blocks'
import { callback, checked, checkedText, coordinates, ticksIn } from './checks'
import { createClaims } from './claims'
import { createCommands } from './commands'
import { createData } from './data'
import { checkedUuid, playerView } from './entity-views'
import { createEvents } from './events'
import { createItems } from './items'
import { createMenus } from './menus'
import type { PluginHost, PluginScope } from './plugin-scope'
import { createRewards } from './rewards'
import type { Api, PluginCreatures, PluginPlayers, PluginTimers, PluginZones } from './types/api'
import type { Duration, PlayerRef } from './types/views'
import { creatureView, gatheringView, zoneView } from './value-views'
import { createWeather } from './weather'

export function createApi(scope: PluginScope): Api {
  const { host, name } = scope
  return Object.freeze({
    name,
    events: createEvents(scope),
    commands: createCommands(scope),
    players: createPlayers(host),
    creatures: createCreatures(host),
    timers: createTimers(scope),
    menus: createMenus(scope),
    items: createItems(scope),
    rewards: createRewards(host),
    blocks: createBlocks(scope),
    zones: createZones(host),
    weather: createWeather(host),
    claims: createClaims(host),
    ...createData(scope),
    broadcast: (...text) => host.game.announce(checkedText('broadcast', text)),
    log: (message) => host.log(`[${name}] ${checked('log', z.string(), message)}`),
  } satisfies Api)
}

function createPlayers(host: PluginHost): PluginPlayers {
  const { game } = host
  return {
    online: () => [...game.players.values()].map((player) => playerView(host, player)),
    find(nameOrUuid) {
      const key = checked('players.find', z.string(), nameOrUuid)
      const player = game.players.get(key) ?? findOnline(game, key)
      return player && playerView(host, player)
    },
    // The store keeps an empty name for an account whose name has changed hands.
    uuidOf: (name) => (checked('players.uuidOf', z.string(), name) ? findAccount(game, name)?.uuid : undefined),
    async hold(player, work) {
      checked('players.hold', callback, work)
      return game.saves.withPlayer(checkedUuid('players.hold', host, player), work)
    },
  }
}

function createCreatures(host: PluginHost): PluginCreatures {
  const { game } = host
  const lister = (what: string, listOf: typeof teamOf) => (player: PlayerRef) => {
    const uuid = checkedUuid(what, host, player)
    return listOf(game.saves.player(uuid)).map((creature) => creatureView(game, uuid, creature))
  }
  return {
    teamOf: lister('creatures.teamOf', teamOf),
    boxOf: lister('creatures.boxOf', boxOf),
    gathering() {
      const gathering = gatheringIn(game)
      return gathering && gatheringView(gathering)
    },
  }
}

function createTimers(scope: PluginScope): PluginTimers {
  const { game } = scope.host
  const starter = (what: string, start: typeof runAfter) => (duration: Duration, run: () => unknown) => {
    checked(what, callback, run)
    return start(game, checked(what, ticksIn, duration), () => scope.call('a timer', run))
  }
  return { now: () => game.now, after: starter('timers.after', runAfter), every: starter('timers.every', runEvery) }
}

function createZones({ game }: PluginHost): PluginZones {
  return {
    all: () => game.content.zones.map(zoneView),
    at(position) {
      const zone = game.locate(checked('zones.at', coordinates, position))?.zone
      return zone && zoneView(zone)
    },
  }
}
