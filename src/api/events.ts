import { EventEmitter } from 'node:events'
import { describeUnknown } from '../core/suggest'
import type { Player } from '../engine/entities/player'
import type { GameEvents as EngineEvents } from '../engine/events'
import { playersOf } from '../game/duels/commentary'
import type { Duel } from '../game/duels/duel'
import type { BlockState } from '../minecraft/block-states'
import { plainText } from '../minecraft/text'
import { createBefore, damageOrigin } from './before-events'
import { mobView, playerView, viewOf } from './entity-views'
import type { PluginHost, PluginScope } from './plugin-scope'
import { tradeSideViews } from './trade-views'
import type { GameEvents as PublicEvents } from './types'
import type { PluginEvents } from './types/events'
import { blockView, causeView, creatureView, gatheringView, zoneView } from './value-views'

/** Node's own. `events.once` listens for `error`, which never comes. */
const EMITTER_EVENTS: readonly unknown[] = ['error', 'newListener', 'removeListener']

/** A real emitter of the plugin's own. It asks the game for an event only once something listens to it. */
export function createEvents(scope: PluginScope): PluginEvents {
  const emitter = new EventEmitter().setMaxListeners(0)
  const relays = relaysFor(scope.host)
  const relayed = new Set<string>()

  function relay(name: string): void {
    if (relayed.has(name) || EMITTER_EVENTS.includes(name)) return
    if (!Object.hasOwn(relays, name))
      throw new TypeError(`events.on: ${describeUnknown('event', name, Object.keys(relays))}`)
    relayed.add(name)
    relays[name as keyof typeof relays]((event) => {
      for (const listener of emitter.rawListeners(name))
        scope.call(`a listener to ${name}`, () => Reflect.apply(listener, emitter, [event]))
    })
  }

  // `once` and `prependOnceListener` go through these.
  for (const method of ['on', 'addListener', 'prependListener'] as const) {
    const add = emitter[method].bind(emitter)
    emitter[method] = (name: string | symbol, listener: (...given: unknown[]) => void) => {
      relay(String(name))
      return add(name, listener)
    }
  }
  return Object.assign(emitter, { before: createBefore(scope) }) as PluginEvents
}

type Relay<Event> = (deliver: (event: Event) => void) => void
type Relays = { [Name in keyof PublicEvents]: Relay<PublicEvents[Name][0]> }

/** Which of the game's events each public one comes from, and what is shown of it. Undefined shows nothing. */
function relaysFor(host: PluginHost): Relays {
  const { game } = host
  const from =
    <Name extends keyof EngineEvents, Shown>(
      name: Name,
      show: (event: EngineEvents[Name]) => Shown | undefined,
    ): Relay<Shown> =>
    (deliver) =>
      game.events.on(name, (event) => {
        const shown = show(event)
        if (shown) deliver(shown)
      })
  const who = ({ player }: { player: Player }) => ({ player: playerView(host, player) })
  const duellists = ({ duel }: { duel: Duel }) => ({ players: playersOf(duel).map((each) => playerView(host, each)) })
  return {
    playerJoined: from('playerJoined', who),
    playerLeft: from('playerLeft', who),
    playerDied: from('playerDied', (event) => ({
      ...who(event),
      ...damageOrigin(host, event.source),
      message: plainText(event.player.causeOfDeath),
    })),
    playerRespawned: from('playerRevived', who),
    playerMounted: from('mounted', who),
    playerDismounted: from('dismounted', who),
    chatted: from('chatted', (event) => ({ ...who(event), message: event.message })),
    zoneEntered: from('zoneEntered', (event) => ({ ...who(event), zone: zoneView(event.zone) })),
    advancementEarned: from('advancementEarned', (event) => ({ ...who(event), id: event.id, title: event.title })),
    islandFinished: from('islandFinished', who),
    blockBroken: from('blockBroken', (event) => ({
      player: event.player && playerView(host, event.player),
      block: blockView(game, event),
    })),
    blockPlaced: from('blockPlaced', (event) => ({ ...who(event), block: blockView(game, event) })),
    blockChanged: from('blockChanged', ({ world, at, before, after, cause }) => {
      const view = (state: BlockState) => blockView(game, { world, at, state })
      return world === game.island ? { before: view(before), after: view(after), cause: causeView(cause) } : undefined
    }),
    itemPickedUp: from('itemPickedUp', ({ by, stack: { item, count } }) => ({
      player: playerView(host, by),
      item,
      count,
    })),
    itemConsumed: from('itemConsumed', (event) => ({ ...who(event), item: event.item.id })),
    damaged: from('damaged', ({ victim, source, lost }) => ({
      victim: viewOf(host, victim),
      amount: lost,
      ...damageOrigin(host, source),
    })),
    mobDied: from('mobDied', ({ mob, source }) => ({ mob: mobView(host, mob), ...damageOrigin(host, source) })),
    fished: from('fished', ({ stack, creature, ...event }) => ({
      ...who(event),
      item: stack && { item: stack.item, count: stack.count },
      creature: creature && mobView(host, creature),
    })),
    creatureSpawned: from('creatureSpawned', ({ creature, zone }) => ({
      creature: mobView(host, creature),
      zone: zoneView(zone),
    })),
    creatureCaught: from('creatureCaught', (event) => ({
      ...who(event),
      creature: creatureView(game, event.player.uuid, event.caught),
    })),
    orderGiven: from('orderGiven', (event) => ({ ...who(event), order: event.order })),
    guardianBeaten: from('guardianBeaten', ({ zone, winners }) => ({ zone: zoneView(zone), winners: [...winners] })),
    traded: from('traded', ({ sides }) => ({ sides: tradeSideViews(host, sides) })),
    duelStarted: from('duelStarted', duellists),
    duelEnded: from('duelEnded', (event) => ({
      ...duellists(event),
      winner: event.result.winner && viewOf(host, event.result.winner.body),
      reason: event.result.reason,
    })),
    guardianPhase: from('guardianPhase', ({ zone, name }) => ({ zone: zoneView(zone), name })),
    weatherChanged: from('weatherChanged', ({ zone, sky }) => ({ zone: zoneView(zone), sky })),
    gatheringStarted: from('gatheringStarted', ({ gathering }) => gatheringView(gathering)),
    gatheringEnded: from('gatheringEnded', ({ gathering }) => gatheringView(gathering)),
    trainerBeaten: from('trainerBeaten', (event) => ({
      ...who(event),
      zone: zoneView(event.trainer.zone),
      rank: event.trainer.rank.id,
    })),
    questDone: from('questDone', (event) => ({
      ...who(event),
      zone: zoneView(event.quest.zone),
      quest: event.quest.plan.id,
    })),
    dealMade: from('dealMade', (event) => ({ ...who(event), paid: { ...event.paid }, got: { ...event.got } })),
    landmarkLooted: from('landmarkLooted', ({ player, site, loot }) => ({
      ...who({ player }),
      name: site.label,
      position: { ...site.at },
      loot: loot.map(({ item, count }) => ({ item, count })),
    })),
    runEnded: from('runEnded', ({ run }) => ({ run })),
    reloaded: from('reloaded', () => ({})),
    stopping: from('stopping', () => ({})),
  }
}
