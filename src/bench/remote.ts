import { type ChildProcess, fork } from 'node:child_process'
import { once } from 'node:events'

/** The functions that a child process offers. Each takes one plain value. */
type Offers = Record<string, (argument: never) => unknown>

/** In the child: answers the parent's calls, and ends when the parent lets go. */
export function offer(offers: Offers): void {
  process.on('message', ([name, argument]: [string, never]) => {
    void Promise.resolve(offers[name]!(argument)).then((result) => process.send!({ result }))
  })
  process.on('disconnect', () => process.exit())
}

/** A child process. Calls to its functions take turns. */
export class Remote<Offered extends Offers> {
  private readonly child: ChildProcess
  private readonly ended: Promise<unknown>
  private output = ''
  private lastCall: Promise<unknown> = Promise.resolve()

  constructor(script: string) {
    this.child = fork(script, { silent: true })
    this.ended = once(this.child, 'exit')
    for (const stream of [this.child.stdout!, this.child.stderr!])
      stream.on('data', (text) => (this.output += String(text)))
  }

  call<Name extends keyof Offered & string>(
    name: Name,
    ...[argument]: Parameters<Offered[Name]>
  ): Promise<Awaited<ReturnType<Offered[Name]>>> {
    const result = this.lastCall.then(() => this.ask(name, argument))
    this.lastCall = result
    return result as Promise<Awaited<ReturnType<Offered[Name]>>>
  }

  async close(): Promise<void> {
    if (this.child.connected) this.child.disconnect()
    await this.ended
  }

  private async ask(name: string, argument: unknown): Promise<unknown> {
    this.child.send([name, argument])
    const answered = once(this.child, 'message') as Promise<[{ result: unknown }]>
    const answer = await Promise.race([answered, this.ended.then(() => undefined)])
    if (!answer || this.output.includes('[ERROR]')) throw new Error(`The server failed:\n${this.output.slice(-2000)}`)
    return answer[0].result
  }
}
