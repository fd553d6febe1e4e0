import { setTimeout as sleep } from 'node:timers/promises'
import type { MessagePort } from 'node:worker_threads'
import { TokenBucket } from '../../core/token-bucket'
import type { GameServer } from '../game-server'
import type { GameFacts } from './game-facts'

type Topic = keyof GameFacts
type Fact<About extends Topic> = Awaited<ReturnType<GameFacts[About]>>

interface Fault {
  readonly where: string
  readonly error: unknown
}

/** The rest that the tick's thread gets after each answer, in milliseconds. The dearer the answer, the longer. */
const PAUSES: Record<Topic, number> = { live: 50, claims: 250, sites: 250, metrics: 250, edition: 250, guide: 250 }
/** By the millisecond. A bug that every request runs into must not flood the log. */
const FAULT_REPORTS = { most: 10, rate: 1 / 1000 }

/** On the tick's thread: answers the `GameLink` at the other end of the port, with nothing that a power cut could take back. */
export function answerLink(port: MessagePort, facts: GameFacts, server: Pick<GameServer, 'game' | 'whenSaved'>): void {
  const answer = async (topic: Topic) => {
    try {
      const fact = await facts[topic]()
      await new Promise<void>((resolve) => server.whenSaved(resolve))
      port.postMessage({ topic, fact })
    } catch (error) {
      port.postMessage({ topic, error })
    }
  }
  port.on('message', (message: Topic | Fault) =>
    typeof message === 'string' ? void answer(message) : server.game.logFault(message.where, message.error),
  )
}

/** The web thread's only way to the tick's. However many readers there are, it asks no more often. */
export class GameLink {
  /** By topic: the question that has yet to be put, which any reader can still share. */
  private readonly gathering = new Map<Topic, Promise<unknown>>()
  private readonly rests = new Map<Topic, Promise<unknown>>()
  private readonly open = new Map<Topic, { resolve(fact: unknown): void; reject(error: unknown): void }>()
  private readonly reports = new TokenBucket(FAULT_REPORTS, () => performance.now())

  constructor(private readonly port: MessagePort) {
    port.on('message', (answer: { topic: Topic; fact?: unknown; error?: unknown }) => {
      const question = this.open.get(answer.topic)!
      if ('error' in answer) question.reject(answer.error)
      else question.resolve(answer.fact)
    })
  }

  /** The answer is never older than the question. */
  ask<About extends Topic>(topic: About): Promise<Fact<About>> {
    if (!this.gathering.has(topic)) {
      const answer = this.askAfterRest(topic)
      const rest = () => sleep(PAUSES[topic], undefined, { ref: false })
      this.gathering.set(topic, answer)
      this.rests.set(topic, answer.then(rest, rest))
    }
    return this.gathering.get(topic) as Promise<Fact<About>>
  }

  report(fault: Fault): void {
    if (this.reports.take(1)) this.port.postMessage(fault)
  }

  private async askAfterRest(topic: Topic): Promise<unknown> {
    await this.rests.get(topic)
    this.gathering.delete(topic)
    return new Promise((resolve, reject) => {
      this.open.set(topic, { resolve, reject })
      this.port.postMessage(topic)
    })
  }
}
