import type { Text } from '../minecraft/text'

export interface Cancellable {
  /** Stops the act. The player who tried it is told the reason. */
  readonly cancel: (reason?: Text) => void
}

export interface Refusal {
  readonly reason: Text | undefined
}

export type Unsubscribe = () => void

/** Lets code hear of what it does not import. A listener that throws is logged, and the others still run. */
export class EventBus<Acts, Events> {
  private readonly guards = new Listeners<{ [Name in keyof Acts]: Acts[Name] & Cancellable }>()
  private readonly reactions = new Listeners<Events>()
  private readonly observers = new Listeners<Events>()
  private undelivered: (() => void)[] = []

  constructor(private readonly logFault: (where: string, error: unknown) => void) {}

  get listenerCount(): number {
    return this.guards.count + this.reactions.count + this.observers.count
  }

  /** Hears of an act that is yet to happen, and may cancel it. If the listener throws, the act is refused. */
  before<Name extends keyof Acts>(name: Name, listener: (act: Acts[Name] & Cancellable) => void): Unsubscribe {
    return this.guards.add(name, listener)
  }

  /** Hears of an event at once, so that what the listener changes is saved together with its cause. */
  during<Name extends keyof Events>(name: Name, listener: (event: Events[Name]) => void): Unsubscribe {
    return this.reactions.add(name, listener)
  }

  /** Hears of an event after its tick's commit, when a crash can no longer take back a reward that it tells of. */
  on<Name extends keyof Events>(name: Name, listener: (event: Events[Name]) => void): Unsubscribe {
    return this.observers.add(name, listener)
  }

  /** Puts an act to the `before` listeners, until one cancels it. They may change its writable fields. */
  ask<Name extends keyof Acts>(name: Name, act: Acts[Name] & object): Refusal | undefined {
    const guards = this.guards.of(name)
    if (guards.length === 0) return undefined
    let refusal: Refusal | undefined
    const cancellable = Object.assign(act, { cancel: (reason?: Text) => void (refusal ??= { reason }) })
    for (const guard of guards) {
      if (!this.call(name, guard, cancellable)) cancellable.cancel()
      if (refusal) break
    }
    return refusal
  }

  emit<Name extends keyof Events>(name: Name, event: Events[Name]): void {
    if (this.observers.of(name).length > 0) {
      this.undelivered.push(() => this.observers.of(name).forEach((observer) => this.call(name, observer, event)))
    }
    for (const reaction of this.reactions.of(name)) this.call(name, reaction, event)
  }

  /** Returns what runs the `on` listeners of the events so far. Any that they cause wait, so no loop can stall a tick. */
  takeDelivery(): () => void {
    const due = this.undelivered
    this.undelivered = []
    return () => due.forEach((deliver) => deliver())
  }

  private call<Event>(name: PropertyKey, listener: (event: Event) => void, event: Event): boolean {
    try {
      listener(event)
      return true
    } catch (error) {
      this.logFault(`a listener to ${String(name)}`, error)
      return false
    }
  }
}

/** Each list is replaced and never changed, so a listener may add or remove one while the list is run. */
class Listeners<Events> {
  private readonly byName: { [Name in keyof Events]?: readonly ((event: Events[Name]) => void)[] } = {}

  get count(): number {
    return Object.values(this.byName).flat().length
  }

  of<Name extends keyof Events>(name: Name): readonly ((event: Events[Name]) => void)[] {
    return this.byName[name] ?? []
  }

  add<Name extends keyof Events>(name: Name, listener: (event: Events[Name]) => void): Unsubscribe {
    this.byName[name] = [...this.of(name), listener]
    return () => void (this.byName[name] = this.of(name).filter((other) => other !== listener))
  }
}
