import { networkOf } from '../../core/ip-address'

/** Enough for a full server to come back at once through a tunnel, which hides their addresses. */
const MAX_PER_NETWORK = 256
const MAX_IN_ALL = 4096

/** Those who connect from one network, and are not playing yet. */
export interface Queue<Client> {
  readonly network: string
  /** Oldest first. */
  readonly clients: Set<Client>
  turn: Promise<void>
}

/** Counts the logins that are under way, and drops those for which there is no room. */
export class WaitingRoom<Client extends object> {
  private readonly queues = new Map<string, Queue<Client>>()
  private readonly places = new WeakMap<Client, Queue<Client>>()
  private size = 0

  constructor(private readonly drop: (client: Client) => void) {}

  queueOf(client: Client): Queue<Client> | undefined {
    return this.places.get(client)
  }

  /** Counts the client at this address and nowhere else. A proxy speaks for many, so it has no limit of its own. */
  enter(client: Client, address: string, isProxy: boolean): void {
    this.leave(client)
    const network = isProxy ? address : networkOf(address)
    const queue = this.queues.get(network) ?? { network, clients: new Set<Client>(), turn: Promise.resolve() }
    this.queues.set(network, queue)
    this.places.set(client, queue)
    queue.clients.add(client)
    this.size++
    if (!isProxy && queue.clients.size > MAX_PER_NETWORK) this.evict(client)
    else if (this.size > MAX_IN_ALL) this.evict(this.oldestOfLongestQueue())
  }

  leave(client: Client): void {
    this.uncount(client)
    this.places.delete(client)
  }

  /** It keeps its queue until it has ended, so that what it has sent is never read out of turn. */
  private evict(client: Client): void {
    this.uncount(client)
    this.drop(client)
  }

  private uncount(client: Client): void {
    const queue = this.places.get(client)
    if (!queue?.clients.delete(client)) return
    this.size--
    if (queue.clients.size === 0) this.queues.delete(queue.network)
  }

  /** So a flood pushes out its own logins, and a newcomer always gets a place. */
  private oldestOfLongestQueue(): Client {
    let longest = new Set<Client>()
    for (const { clients } of this.queues.values()) if (clients.size > longest.size) longest = clients
    return longest.values().next().value!
  }
}
