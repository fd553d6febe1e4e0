import { z } from 'zod'
import { STATUSES } from '../content/status-schema'
import { damage } from '../engine/combat/damage'
import { DAMAGE_TYPES, type DamageType } from '../engine/combat/damage-types'
import { addEffect } from '../engine/combat/effects'
import { inflict } from '../engine/combat/statuses'
import type { LivingEntity } from '../engine/entities/living-entity'
import { Mob } from '../engine/entities/mob'
import type { Player } from '../engine/entities/player'
import type { Game } from '../engine/game'
import { hasLine } from '../game/creatures/profile'
import { BODY } from '../game/survival/body'
import { briefly, checked, checkedText, effectIn, healthPoints, ticksIn } from './checks'
import type { PluginHost } from './plugin-scope'
import { teleportSafely } from './teleport'
import type { EntityView, LivingView, MobView, PlayerView } from './types/views'
import { traitsView, zoneView } from './value-views'

const damageType = z.enum(Object.keys(DAMAGE_TYPES) as DamageType[]).default('magic')
const statusName = z.enum(STATUSES)
const effectLevel = z.int().min(1).max(256).default(1)

const playerViews = new WeakMap<Player, PlayerView>()
const mobViews = new WeakMap<Mob, MobView>()

export function viewOf(host: PluginHost, entity: LivingEntity): EntityView {
  return entity instanceof Mob ? mobView(host, entity as Mob) : playerView(host, entity.playerBehind!)
}

export function playerView(host: PluginHost, player: Player): PlayerView {
  if (!playerViews.has(player)) playerViews.set(player, createPlayerView(host, player))
  return playerViews.get(player)!
}

export function mobView(host: PluginHost, mob: Mob): MobView {
  if (!mobViews.has(mob)) mobViews.set(mob, createMobView(host, mob))
  return mobViews.get(mob)!
}

/** Of a `PlayerRef`. Nothing may be saved for a stranger. */
export function checkedUuid(what: string, { game, store }: PluginHost, player: unknown): string {
  const uuid = typeof player === 'string' ? player : (player as { uuid?: unknown } | null | undefined)?.uuid
  if (typeof uuid !== 'string') throw new TypeError(`${what}: expected a player or a UUID (got ${briefly(player)})`)
  if (!game.players.has(uuid) && !store.hasPlayer(uuid))
    throw new TypeError(`${what}: nobody with the UUID ${briefly(uuid)} has played here`)
  return uuid
}

/** The player behind a `PlayerRef`, unless they are offline. */
export function onlinePlayer(what: string, host: PluginHost, player: unknown): Player | undefined {
  return host.game.players.get(checkedUuid(what, host, player))
}

function createPlayerView(host: PluginHost, first: Player): PlayerView {
  const { game } = host
  const { uuid } = first
  let last = first
  // Each login makes a new `Player`, and a change to an earlier one would be lost, or overwrite what is newer.
  const online = () => game.players.get(uuid)
  const latest = () => (last = online() ?? last)
  const ifOnline = (act: (player: Player) => void) => {
    const player = online()
    if (player) act(player)
  }
  const own: Omit<PlayerView, keyof LivingView> = {
    kind: 'player',
    uuid,
    get isOnline() {
      return online() !== undefined
    },
    get gameMode() {
      return latest().gameMode
    },
    get isSneaking() {
      return latest().isSneaking
    },
    get isInFight() {
      return latest().isInFight
    },
    get isFalling() {
      return BODY.of(latest()).fallen > 0
    },
    get isBurning() {
      return BODY.of(latest()).burnsFor > 0
    },
    get heldItem() {
      return latest().inventory.held?.item
    },
    get worn() {
      return latest().inventory.worn
    },
    can: (permission) => host.access.can(latest(), checked('can', z.string(), permission).toLowerCase()),
    tell: (...text) => ifOnline((to) => game.tell(to, checkedText('tell', text))),
    actionBar: (...text) => ifOnline((to) => game.actionBar(to, checkedText('actionBar', text))),
    showTitle: (title, subtitle = '') =>
      ifOnline((to) =>
        game.events.emit('title', {
          to,
          title: checkedText('showTitle', title),
          subtitle: checkedText('showTitle', subtitle),
        }),
      ),
    teleport: (to) => teleportSafely(game, online(), to),
  }
  return merged(own, livingView(game, latest, online))
}

function createMobView(host: PluginHost, mob: Mob): MobView {
  const own: Omit<MobView, keyof LivingView> = {
    kind: 'mob',
    id: mob.id,
    get line() {
      return hasLine(mob.profile) ? mob.profile.line.id : undefined
    },
    get level() {
      return hasLine(mob.profile) ? mob.profile.level : undefined
    },
    get traits() {
      return hasLine(mob.profile) ? traitsView(mob.profile.traits) : undefined
    },
    owner: mob.owner && playerView(host, mob.owner),
    get statuses() {
      return [...mob.battleState.statuses.keys()]
    },
  }
  const present = () => (mob.isAlive && host.game.worlds.has(mob.world) ? mob : undefined)
  return merged(
    own,
    livingView(host.game, () => mob, present),
  )
}

/** It reads from `latest`, and acts on `present`. */
function livingView(game: Game, latest: () => LivingEntity, present: () => LivingEntity | undefined): LivingView {
  return {
    get name() {
      return latest().name
    },
    get position() {
      return latest().position
    },
    get yaw() {
      return latest().yaw
    },
    get pitch() {
      return latest().pitch
    },
    get isOnIsland() {
      return latest().world === game.island
    },
    get zone() {
      const zone = latest().world.rules.hasZones ? game.locate(latest())?.zone : undefined
      return zone && zoneView(zone)
    },
    get health() {
      return latest().health
    },
    get maxHealth() {
      return latest().maxHealth
    },
    get isAlive() {
      return latest().isAlive
    },
    damage(amount, type) {
      const [points, victim] = [checked('damage', healthPoints, amount), present()]
      const source = { type: checked('damage', damageType, type) }
      if (victim) damage(game, victim, points, source)
    },
    heal: (amount) => present()?.heal(checked('heal', healthPoints, amount)),
    addEffect(effect, duration, level) {
      const [id, target] = [checked('addEffect', effectIn(game), effect), present()]
      const ticks = checked('addEffect: duration', ticksIn, duration)
      const amplifier = checked('addEffect: level', effectLevel, level) - 1
      if (target) addEffect(game, target, id, ticks, amplifier)
    },
    inflict(status) {
      const [id, victim] = [checked('inflict', statusName, status), present()]
      if (victim) inflict(game, victim, id)
    },
    removeEffect: (effect) => void present()?.effects.delete(checked('removeEffect', effectIn(game), effect)),
    effectLevel: (effect) => latest().effectLevel(checked('effectLevel', effectIn(game), effect)),
  }
}

/** Unlike a spread, it keeps getters live. It is frozen, since all plugins share it. */
function merged<Own extends object>(own: Own, shared: LivingView): Own & LivingView {
  return Object.freeze(Object.defineProperties(own, Object.getOwnPropertyDescriptors(shared))) as Own & LivingView
}
