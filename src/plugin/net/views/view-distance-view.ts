import type { Outbox } from '../outbox'

/** Tells a client when the server's view distance changes, so that its fog hides the edge of what it is sent. */
export class ViewDistanceView {
  /** The login packet has told it the first. */
  constructor(
    private readonly out: Outbox,
    private sent: number,
  ) {}

  /** Before any chunk is sent, since a client refuses those that lie past what it was last told. */
  widen(viewDistance: number): void {
    if (viewDistance > this.sent) this.send(viewDistance)
  }

  /** After the view is centred anew, since a client drops what lies too far from the centre that it knows. */
  narrow(viewDistance: number): void {
    if (viewDistance < this.sent) this.send(viewDistance)
  }

  private send(viewDistance: number): void {
    this.out.send('update_view_distance', { viewDistance })
    this.sent = viewDistance
  }
}
