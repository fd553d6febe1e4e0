import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { z } from 'zod'
import { UserError } from '../../core/user-error'
import type { Network } from './network'

const ANSWER_WITHIN_MS = 3000

/** The other server is down, or cut off. It may have done what was asked all the same. */
export class NoAnswer extends UserError {}

export interface RequestKind<Question, Answer> {
  readonly name: string
  readonly question: z.ZodType<Question>
  readonly answer: z.ZodType<Answer>
}

/**
 * Answers one kind of question from the other servers, and returns what asks it of one. That rejects with a `UserError`.
 * `overhear` gets the questions that are put to a third server.
 */
export function exchange<Question, Answer>(
  network: Network,
  kind: RequestKind<Question, Answer>,
  answerTo: (question: Question) => Answer,
  overhear?: (question: Question) => void,
): (server: string, question: Question) => Promise<Answer> {
  const { bus } = network
  const topicOf = <Body>(name: string, body: z.ZodType<Body>) => ({
    name: `${kind.name} ${name}`,
    schema: z.object({ id: z.string(), to: z.string(), body }),
  })
  const questions = topicOf('question', kind.question)
  const answers = topicOf('answer', kind.answer)
  const waiting = new Map<string, (answer: Answer) => void>()
  bus.on(questions, ({ id, to, body }, from) => {
    if (to !== network.name) return overhear?.(body)
    network.inBackground(kind.name, bus.send(answers, { id, to: from, body: answerTo(body) }))
  })
  bus.on(answers, ({ id, body }) => waiting.get(id)?.(body))
  return async (server, body) => {
    const id = randomUUID()
    const answered = new Promise<{ answer: Answer }>((resolve) => waiting.set(id, (answer) => resolve({ answer })))
    try {
      await bus.send(questions, { id, to: server, body })
      const outcome = await Promise.race([answered, sleep(ANSWER_WITHIN_MS, undefined, { ref: false })])
      if (!outcome) throw new NoAnswer(`The server ${server} does not answer`)
      return outcome.answer
    } finally {
      waiting.delete(id)
    }
  }
}
