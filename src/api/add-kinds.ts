import { z } from 'zod'
import { addEffectKind, type EffectKind } from '../engine/combat/effects'
import { addHazardKind, type HazardKind } from '../game/hazards/hazard-kind'
import { colored } from '../minecraft/text'
import { declaredBy, type DeclaredHazard, type Declaring, settingsIn, ticksBetween } from './declared-kinds'
import { playerView, viewOf } from './entity-views'
import type { PluginScope } from './plugin-scope'
import type { Api } from './types/api'
import { zoneView } from './value-views'

const warningText = z.string().min(1).max(1024)

/** Puts a plugin's hazards and effects into the game. */
export function addKinds(scope: PluginScope, api: Api, plugin: Declaring): void {
  const { host } = scope
  const { hazards, effects } = declaredBy(plugin)
  for (const hazard of hazards) addHazardKind(host.game, hazardKindOf(scope, api, hazard))
  for (const { name, every, apply } of effects) {
    const pulse: EffectKind['apply'] = (target, amplifier) =>
      void scope.call(`the effect ${name}`, () => apply?.({ target: viewOf(host, target), level: amplifier + 1, api }))
    addEffectKind(host.game, name, { interval: every, apply: apply && pulse })
  }
}

function hazardKindOf(scope: PluginScope, api: Api, declared: DeclaredHazard): HazardKind {
  const { name, color, warning, every, affect } = declared
  const where = `the hazard ${name}`

  return {
    name,
    color,
    warning(zone) {
      const text = warning && scope.ask(where, 'warning', warningText, () => warning(zoneView(zone)))
      return text ? colored('gold', text) : undefined
    },
    interval: (hazard) =>
      typeof every === 'function' ? scope.ask(where, 'every', ticksBetween, () => every(settingsIn(hazard))) : every,
    affect(_game, { player, zone, hazard, reach }) {
      const views = { player: playerView(scope.host, player), zone: zoneView(zone) }
      scope.call(where, () => affect({ ...views, settings: settingsIn(hazard), reach, api }))
    },
  }
}
