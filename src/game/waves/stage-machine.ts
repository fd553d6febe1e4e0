import { EventEmitter } from 'node:events'
import type { Schedule, WaveEvent } from '../../content/waves/schedule'
import type { Waves } from '../../content/waves/waves-schema'

export type StageState = 'countdown' | 'battle' | 'boss_fight' | 'won' | 'lost'

export interface Spawned {
  /** False once it is dead, or gone by any other cause. */
  readonly isAlive: boolean
}

/** Where a stage's enemies stand. */
export interface Field<Enemy extends Spawned> {
  readonly standing: number
  spawn(event: WaveEvent): Enemy
}

export interface StageEvents {
  battleBegan: []
  specialWaveCame: [WaveEvent]
  miniBossCame: [WaveEvent]
  miniBossFell: [WaveEvent]
  /** The boss fight starts here. The boss itself follows after its entrance. */
  bossCalled: [WaveEvent]
  bossCame: [WaveEvent]
  bossFell: [WaveEvent]
  won: []
  lost: []
}

type Rules = Pick<Waves['rules'], 'countdown' | 'most_enemies' | 'longest_hold' | 'boss_entrance'>

/** Runs a schedule once. It knows nothing of the world: sound, bars and effects listen to its events. */
export class StageMachine<Enemy extends Spawned> {
  readonly events = new EventEmitter<StageEvents>()
  state: StageState = 'countdown'
  /** Ticks of battle. It stands still in any other state. */
  clock = 0
  /** Of the countdown, or of the boss's entrance. */
  ticksToWait: number
  boss: { readonly event: WaveEvent; enemy?: Enemy } | undefined
  miniBosses: { readonly event: WaveEvent; readonly enemy: Enemy; readonly holdsUntil: number }[] = []
  /** When each event that has spawned is next due. One that fires once never is. */
  private readonly dueAt = new Map<WaveEvent, number>()

  constructor(
    readonly schedule: Schedule,
    private readonly rules: Rules,
    private readonly field: Field<Enemy>,
  ) {
    this.ticksToWait = rules.countdown
  }

  get isOver(): boolean {
    return this.state === 'won' || this.state === 'lost'
  }

  get areCreepsHeld(): boolean {
    return this.miniBosses.some(({ enemy, holdsUntil }) => enemy.isAlive && this.clock < holdsUntil)
  }

  tick(): void {
    if (this.state === 'battle') this.battle()
    else if (this.state === 'boss_fight') this.fightBoss(this.boss!)
    else if (this.state === 'countdown' && --this.ticksToWait <= 0) {
      this.state = 'battle'
      this.events.emit('battleBegan')
    }
  }

  /** The whole party is dead. */
  lose(): void {
    if (this.isOver) return
    this.state = 'lost'
    this.events.emit('lost')
  }

  private battle(): void {
    const { creeps, specials, length } = this.schedule
    const fallen = this.miniBosses.filter(({ enemy }) => !enemy.isAlive)
    this.miniBosses = this.miniBosses.filter(({ enemy }) => enemy.isAlive)
    for (const { event } of fallen) this.events.emit('miniBossFell', event)

    const boss = specials.find((event) => event.role === 'boss' && this.isDue(event))
    if (boss) return this.callBoss(boss)
    if (this.clock >= length) {
      this.state = 'won'
      return void this.events.emit('won')
    }
    // Specials go first, so that creeps cannot keep them out of a full arena.
    for (const event of specials) if (this.isDue(event)) this.send(event)
    if (!this.areCreepsHeld) for (const event of creeps) if (this.isDue(event)) this.send(event)
    this.clock++
  }

  private isDue(event: WaveEvent): boolean {
    return this.clock >= (this.dueAt.get(event) ?? event.start) && this.clock <= event.end
  }

  /** In a full arena it stays due. */
  private send(event: WaveEvent): void {
    const { field, rules, clock } = this
    const room = rules.most_enemies - field.standing
    if (room <= 0) return
    if (event.role === 'mini_boss') {
      this.dueAt.set(event, Infinity)
      this.miniBosses.push({ event, enemy: field.spawn(event), holdsUntil: clock + rules.longest_hold })
      return void this.events.emit('miniBossCame', event)
    }
    if (event.role === 'wave' && !this.dueAt.has(event)) this.events.emit('specialWaveCame', event)
    this.dueAt.set(event, clock + event.every)
    for (let left = Math.min(room, event.pack); left > 0; left--) field.spawn(event)
  }

  private callBoss(event: WaveEvent): void {
    this.dueAt.set(event, Infinity)
    this.state = 'boss_fight'
    this.boss = { event }
    this.ticksToWait = this.rules.boss_entrance
    this.miniBosses = []
    // The creep waves reset. Nothing moves their timers until the fight is over, so they come out of it reset too.
    for (const creep of this.schedule.creeps) this.dueAt.delete(creep)
    this.events.emit('bossCalled', event)
  }

  private fightBoss(boss: NonNullable<typeof this.boss>): void {
    if (!boss.enemy) {
      if (--this.ticksToWait > 0) return
      boss.enemy = this.field.spawn(boss.event)
      this.events.emit('bossCame', boss.event)
    } else if (!boss.enemy.isAlive) {
      this.state = 'battle'
      this.boss = undefined
      this.events.emit('bossFell', boss.event)
    }
  }
}
