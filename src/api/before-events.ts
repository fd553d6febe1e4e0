import { inspect } from 'node:util'
import { isPromise } from 'node:util/types'
import { z } from 'zod'
import { offset } from '../core/geometry'
import { describeUnknown } from '../core/suggest'
import type { DamageSource } from '../engine/entities/living-entity'
import type { Player } from '../engine/entities/player'
import type { Cancellable, Unsubscribe } from '../engine/event-bus'
import { callback, checked, checkedText, healthPoints } from './checks'
import { mobView, playerView, viewOf } from './entity-views'
import { FAILED, type PluginHost, type PluginScope } from './plugin-scope'
import { tradeSideViews } from './trade-views'
import type { BeforeEvents, BlockEvent, DamageOrigin, PluginEvents } from './types/events'
import type { ChatText } from './types/views'
import { blockView } from './value-views'

/** Hands a listener what it is shown of an act. `apply` copies back what it may have changed, or throws. */
type Ask<Shown> = (shown: Shown, act: Cancellable, apply?: () => void) => void
type Guards = { [Name in keyof BeforeEvents]: (ask: Ask<BeforeEvents[Name]>) => Unsubscribe }

const chatLine = z.string().max(1024)

export function createBefore(scope: PluginScope): PluginEvents['before'] {
  const guards = guardsFor(scope.host)
  return (name, listener) => {
    if (!Object.hasOwn(guards, name))
      throw new TypeError(`events.before: ${describeUnknown('event', name, Object.keys(guards))}`)
    checked('events.before', callback, listener)
    const where = `a listener before ${name}`
    return guards[name]((shown, act, apply) => {
      let isOpen = true
      function cancel(reason?: ChatText): void {
        if (isOpen)
          act.cancel(reason === undefined || typeof reason === 'string' ? reason : checkedText('cancel', reason))
        // A throw could come from the plugin's own `setTimeout`, and end the process.
        else scope.logFault(where, new Error('cancel() came too late. Call it before any await'))
      }
      const event = Object.assign(shown, { cancel })
      let result: unknown
      const hasFailed = scope.call(where, () => (result = listener(event))) === FAILED || isRejected(result)
      isOpen = false
      if (hasFailed || (apply && scope.call(where, apply) === FAILED))
        act.cancel("A plugin failed, so that was refused. The server's log says why.")
    })
  }
}

export function damageOrigin(host: PluginHost, { type, attacker }: DamageSource): DamageOrigin {
  return { type, attacker: attacker && viewOf(host, attacker) }
}

/** An async listener that throws before its first `await` must refuse too. Only `inspect` can tell that at once. */
function isRejected(result: unknown): boolean {
  return isPromise(result) && /^Promise \{\s+<rejected>/.test(inspect(result, { depth: 0, colors: false }))
}

function guardsFor(host: PluginHost): Guards {
  const { game } = host
  const { events } = game
  const who = ({ player }: { player: Player }) => ({ player: playerView(host, player) })
  const onBlock = (name: 'blockBreak' | 'blockPlace' | 'blockUse') => (ask: Ask<BlockEvent>) =>
    events.before(name, (act) => ask({ ...who(act), block: blockView(game, act) }, act))
  return {
    chat: (ask) =>
      events.before('chat', (act) => {
        const shown = { ...who(act), message: act.message }
        ask(shown, act, () => (act.message = checked('message', chatLine, shown.message)))
      }),
    talk: (ask) =>
      events.before('talk', (act) => {
        const shown = { ...who(act), channel: act.channel, message: act.message }
        ask(shown, act, () => (act.message = checked('message', chatLine, shown.message)))
      }),
    command: (ask) =>
      events.before('command', (act) => ask({ ...who(act), line: act.line, permission: act.permission }, act)),
    build: (ask) => events.before('build', (act) => ask({ ...who(act), position: offset(act.at, 0, 0, 0) }, act)),
    blockBreak: onBlock('blockBreak'),
    blockPlace: onBlock('blockPlace'),
    blockUse: onBlock('blockUse'),
    itemUse: (ask) => events.before('itemUse', (act) => ask({ ...who(act), item: act.item.id }, act)),
    attack: (ask) => events.before('attack', (act) => ask({ ...who(act), victim: viewOf(host, act.victim) }, act)),
    damage: (ask) =>
      events.before('damage', (act) => {
        const shown = { victim: viewOf(host, act.victim), amount: act.amount, ...damageOrigin(host, act.source) }
        ask(shown, act, () => {
          if (shown.amount !== act.amount) act.amount = checked('amount', healthPoints, shown.amount)
        })
      }),
    mount: (ask) => events.before('mount', (act) => ask({ ...who(act), creature: mobView(host, act.mob) }, act)),
    catch: (ask) => events.before('catch', (act) => ask({ ...who(act), creature: mobView(host, act.mob) }, act)),
    trade: (ask) => events.before('trade', (act) => ask({ sides: tradeSideViews(host, act.sides) }, act)),
    duel: (ask) =>
      events.before('duel', (act) =>
        ask({ players: act.players.map((player) => playerView(host, player)), level: act.level }, act),
      ),
  }
}
