import type { Line } from '../../../content/creatures-schema'
import { distance, flatDistance, offset, type Point } from '../../../core/geometry'
import { formatDuration, MINUTE, SECOND } from '../../../core/time'
import type { Circle } from '../../../engine/abilities/ability'
import { covers } from '../../../engine/abilities/circles'
import { effectiveness } from '../../../game/creatures/battle-rules'
import type { Commander } from '../support/commander'
import type { GameScene } from '../support/game-scene'
import { Legs } from './legs'
import type { Signs } from './signs'

/** It looks, thinks and acts this often, which is about as quick as a person. */
export const TURN = SECOND / 4
const LONGEST_FIGHT = 4 * MINUTE
/** In blocks: how far outside a circle it feels safe, where it stands to strike, and how far it can. */
const MARGIN = 0.9
const STANCE = 2.6
const REACH = 3.6
const CALL_BACK_KEY = 5
/** Of 20. */
const SHORT_OF_AIR = 8
/** In blocks. A guardian's herd appears this near to its spot, and wild creatures appear further from a player. */
const HERD_CIRCLE = 12

export interface Foe {
  readonly name: string
  readonly line: Line
  /** Where it goes home to, and heals, if it is drawn too far. */
  readonly spot: Point
}

/** One try at a guardian, by what a client is shown: it dodges, gives orders, breaks shields and strikes. */
export class BossFight {
  ticks = 0
  private readonly legs: Legs
  private nextSwingAt = 0
  private isCalledBack = false

  constructor(
    private readonly scene: GameScene,
    private readonly commander: Commander,
    private readonly signs: Signs,
    private readonly foe: Foe,
    private readonly hitsPerSecond: number,
  ) {
    this.legs = new Legs(commander.tester.bot)
  }

  /** Returns why it lost, if it did. */
  async play(): Promise<string | undefined> {
    const { tester } = this.commander
    const { messages } = tester.seen
    const from = messages.length
    const heard = (start: string) => messages.slice(from).find(({ text }) => text.startsWith(start))?.text
    const life = { isOver: false }
    const noteDeath = () => void (life.isOver = true)
    tester.bot.once('death', noteDeath)
    await this.commander.pressF()
    for (; this.ticks < LONGEST_FIGHT && !life.isOver && !heard('You beat '); this.ticks += TURN) {
      this.act()
      await this.scene.step(tester, TURN)
    }
    tester.bot.off('death', noteDeath)
    if (!life.isOver) await this.commander.pressF()
    if (heard('You beat ')) return undefined
    const ending = `${tester.seen.bossBarTitle}, after ${formatDuration(this.ticks)}`
    return life.isOver ? `${heard(`${tester.name} `) ?? 'it died'} (${ending})` : `it gave up (${ending})`
  }

  private act(): void {
    const { bot, seen } = this.commander.tester
    this.signs.look(this.ticks)
    const bodies = seen.present.flatMap(({ id, label, firstAt }) =>
      label && bot.entities[id] ? { label, firstAt, body: bot.entities[id] } : [],
    )
    const near = bodies.filter(({ body }) => distance(body.position, this.foe.spot) <= this.leash)
    const guardian = near.find(({ label }) => label.startsWith(`${this.foe.name} Lv `))?.body
    const own = bodies.find(({ label }) => label.startsWith(`${bot.username}'s `))?.body
    const [herdMember] = near
      .filter(({ label, body }) => / Lv \d/.test(label) && body !== guardian && body !== own)
      .filter(({ firstAt }) => flatDistance(firstAt, this.foe.spot) <= HERD_CIRCLE)
      .map(({ body }) => body)
      .sort((a, b) => this.gapTo(a.position) - this.gapTo(b.position))
    const target = herdMember ?? guardian
    const at = target?.position ?? this.foe.spot

    this.legs.run(this.chooseWay(at) ?? [], TURN, offset(guardian?.position ?? at, 0, 0.6, 0))
    if (!target) return
    if (own) this.giveOrder(own.position)
    if (this.ticks < this.nextSwingAt || this.gapTo(at) > REACH) return
    this.nextSwingAt = this.ticks + SECOND / this.hitsPerSecond
    bot._client.write('use_entity', { target: target.id, mouse: 1, sneaking: false })
  }

  /** Out of harm's way first, then up for air, then to the lights, and otherwise to the target. */
  private chooseWay(target: Point): Point[] | undefined {
    const { legs, foe } = this
    const { circles, patches, seals } = this.signs
    const { bot } = this.commander.tester
    const dangers = [...circles, ...patches]
    const isAstray = (at: Point) => distance(at, foe.spot) > 0.7 * this.leash
    const reach = (isGoal: (at: Point) => boolean, shunned: readonly Circle[]) =>
      legs.wayTo(
        (at) => isGoal(at) && !isInAny(shunned, at),
        (at) => isAstray(at) || isInAny(shunned, at),
      )

    if (isAstray(bot.entity.position))
      return legs.wayTo(
        (at) => distance(at, foe.spot) < this.leash / 2,
        () => false,
      )
    if (isInAny(circles, bot.entity.position)) return legs.wayTo((at) => !isInAny(dangers, at), isAstray)
    if (bot.oxygenLevel < SHORT_OF_AIR && legs.isUnderWater(bot.entity.position))
      return [offset(bot.entity.position, 0, 3, 0)]
    if (seals.length > 0) {
      const isOnSeal = (at: Point) => seals.some((seal) => distance(seal, at) <= 1.1)
      return reach(isOnSeal, dangers) ?? reach(isOnSeal, circles)
    }
    if (isInAny(patches, bot.entity.position)) return legs.wayTo((at) => !isInAny(dangers, at), isAstray)
    // Blows from one side would drive a guardian past its leash.
    const drift = flatDistance(target, foe.spot)
    const isStance = (at: Point) =>
      distance(at, target) <= STANCE && (drift < this.leash / 4 || flatDistance(at, foe.spot) > drift)
    return reach(isStance, dangers) ?? reach((at) => distance(at, target) <= REACH, dangers)
  }

  /** Its creature is called out of a circle. Otherwise it stays on the guardian, shielded or not, to draw the blows. */
  private giveOrder(creature: Point): void {
    const { circles } = this.signs
    const mustWait = isInAny(circles, creature) || (this.isCalledBack && circles.length > 0)
    const key = mustWait ? (this.isCalledBack ? undefined : CALL_BACK_KEY) : this.bestAttackKey()
    if (key === undefined) return
    this.isCalledBack = mustWait
    this.commander.tester.bot._client.write('held_item_slot', { slotId: key - 1 })
  }

  private bestAttackKey(): number | undefined {
    const { content } = this.scene
    const moves = [...content.moves.values()]
    const keys = this.commander.tester.seen.sidebar.flatMap((row) => {
      const [, key, label = ''] = /^([1-4]) (.+)/.exec(row) ?? []
      const wait = / (\d+)s/.exec(label)?.[1]
      const move = moves.find(({ name, power }) => power > 0 && label.startsWith(name))
      if (!move) return []
      return {
        key: Number(key),
        worth: (move.power * effectiveness(move.type, this.foe.line, content)) / (1 + Number(wait ?? 0) ** 2),
      }
    })
    return keys.sort((a, b) => b.worth - a.worth)[0]?.key
  }

  private get leash(): number {
    return this.scene.content.rules.guardians.leash
  }

  private gapTo(at: Point): number {
    return distance(this.commander.tester.bot.entity.position, at)
  }
}

const isInAny = (circles: readonly Circle[], at: Point): boolean =>
  circles.some(({ centre, radius }) => covers({ centre, radius: radius + MARGIN }, at))
