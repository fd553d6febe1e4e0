import { accessIn } from '../../../commands/access'
import { TOP_LEVEL } from '../../../content/fields'
import { SECOND } from '../../../core/time'
import type { Player } from '../../../engine/entities/player'
import type { Game } from '../../../engine/game'
import { leadOf, xpToNextLevel } from '../../../game/creatures/team'
import { thermometer } from '../../../game/hazards/thermometer'
import { weaponOf } from '../../../game/melee/melee'
import { BED } from '../../../game/survival/beds'
import { BODY } from '../../../game/survival/body'
import { HUNGER } from '../../../game/survival/hunger'
import { GAME_MODES, type GameMode } from '../../../minecraft/game-modes'
import { commandTreeFor } from '../command-tree'
import { type Attribute, attributesPacket, type Metadata, metadataPacket } from '../entity-packets'
import type { Outbox } from '../outbox'
import { activeHandOf, poseOf, sharedFlagsOf } from '../player-metadata'
import { textNbt } from '../text-nbt'
import { LastSent, LastValues, type View, type ViewContext } from './view'

interface SelfContext extends ViewContext {
  readonly skinParts: number
}

const [INVULNERABLE, FLYING, MAY_FLY, INSTANT_BUILD] = [1, 2, 4, 8]
const ABILITIES: Record<GameMode, number> = {
  survival: 0,
  adventure: 0,
  creative: INVULNERABLE | MAY_FLY | INSTANT_BUILD,
  spectator: INVULNERABLE | MAY_FLY | FLYING,
}
const STATUS_OF_ROLE = { player: 24, operator: 28 }
const ANIMATION_LEAVE_BED = 2
const BREATH_PER_BUBBLE = 30
const WALKING_SPEED = 0.1
const ROLE_EVERY = SECOND / 4
/** The thermometer leaves a hint these ticks to be read. However many hints come, it shows once in these seconds. */
const HINT = { lasts: 2 * SECOND, gaugeEvery: 5 }

/** The player's own mode, rights, health and gauges. */
export class SelfView implements View {
  private readonly last = new LastSent()
  private readonly attributes = new LastValues()
  private readonly lead = new LastValues()
  private readonly health = new LastValues()
  private isInBed = false
  private commandsSent: Buffer | undefined
  private readonly game: Game
  private readonly player: Player
  private readonly out: Outbox

  constructor(private readonly context: SelfContext) {
    this.game = context.game
    this.player = context.player
    this.out = context.out
  }

  sync(): void {
    this.syncMode()
    if (!this.commandsSent || (this.context.networkTicks + this.player.id) % ROLE_EVERY === 0) this.syncRole()
    this.syncAttributes()
    this.syncLead()
    this.syncTemperature()
    this.syncBody()
    this.syncHealth()
  }

  private syncMode(): void {
    const { player, out, last } = this
    const { skinParts } = this.context
    if (last.changed('mode', player.mode)) {
      out.send('game_state_change', { reason: 'change_game_mode', gameMode: GAME_MODES.indexOf(player.mode) })
      out.send('abilities', { flags: ABILITIES[player.mode], flyingSpeed: 0.05, walkingSpeed: WALKING_SPEED })
    }
    if (last.changed('skin', skinParts)) {
      out.send('entity_metadata', metadataPacket(player, { player_mode_customisation: skinParts }))
    }
  }

  private syncRole(): void {
    const { player, out, last } = this
    // A client opens its game mode switcher, on F3 and F4, only if it takes itself for an operator.
    const role = accessIn(this.game).can(player, 'gamemode') ? 'operator' : 'player'
    if (last.changed('role', role)) {
      out.send('entity_status', { entityId: player.id, entityStatus: STATUS_OF_ROLE[role] })
    }
    const commands = commandTreeFor(this.game, player)
    if (commands !== this.commandsSent) out.sendFrame((this.commandsSent = commands))
  }

  private syncAttributes(): void {
    const { game, player } = this
    const { armorPoints, speedFactor, isSprinting } = player
    const attackSpeed = weaponOf(game, player).hits_per_second
    if (!this.attributes.changed(armorPoints, attackSpeed, speedFactor, isSprinting)) return
    const attributes: [Attribute, number][] = [
      ['generic.armor', armorPoints],
      ['generic.attack_speed', attackSpeed],
      ['generic.movement_speed', WALKING_SPEED * speedFactor],
    ]
    const news = attributes.filter(([name, value]) => this.last.changed(name, `${value} ${String(isSprinting)}`))
    if (news.length > 0) this.out.send('entity_update_attributes', attributesPacket(player, news))
  }

  /** The experience bar belongs to the lead creature. */
  private syncLead(): void {
    const { level = 0, xp = 0 } = leadOf(this.game, this.player) ?? {}
    if (!this.lead.changed(level, xp)) return
    const experienceBar = level === 0 || level === TOP_LEVEL ? 0 : Math.min(1, xp / xpToNextLevel(this.game, level))
    this.out.send('experience', { experienceBar, level, totalExperience: xp })
  }

  /** Frost on the screen would be no mere look: for `ticks_frozen`, a client takes up to half off its own speed. */
  private syncTemperature(): void {
    const { game, player, out, last } = this
    const second = Math.floor(this.context.networkTicks / SECOND)
    const gauge = thermometer(game, player)
    const givesWay = game.now - player.lastHintAt < HINT.lasts && second % HINT.gaugeEvery !== 0
    // A client fades the action bar out after two seconds.
    if (gauge && last.changed('thermometer', second) && !givesWay) {
      out.send('system_chat', { content: textNbt(gauge), isActionBar: true })
    }
  }

  private syncBody(): void {
    const { player, out, last } = this
    const send = (fields: Metadata) => out.send('entity_metadata', metadataPacket(player, fields))
    if (last.changed('bubbles', Math.ceil(BODY.of(player).breath / BREATH_PER_BUBBLE)))
      send({ air_supply: BODY.of(player).breath })
    // A client knows best whether it sneaks or sprints, so the flags go only when the flames come or go.
    if (last.changed('burning', BODY.of(player).burnsFor > 0)) send({ shared_flags: sharedFlagsOf(player) })
    // A client would otherwise keep up a shield that the server has knocked aside.
    const hand = activeHandOf(player)
    if (last.changed('hand', hand)) send({ living_entity_flags: hand })
    if (player.isAsleep === this.isInBed) return
    this.isInBed = player.isAsleep
    if (!this.isInBed) out.send('animation', { entityId: player.id, animation: ANIMATION_LEAVE_BED })
    send({ pose: poseOf(player), sleeping_pos: this.isInBed ? BED.of(player).head : undefined })
  }

  private syncHealth(): void {
    const { player, out } = this
    const { food, saturation } = HUNGER.of(player)
    if (!this.health.changed(player.health, food, saturation > 0)) return
    out.send('update_health', { health: player.health, food, foodSaturation: saturation })
    if (!player.isAlive) out.send('death_combat_event', { playerId: player.id, message: textNbt(player.causeOfDeath) })
  }
}
