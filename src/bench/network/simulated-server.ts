import { z } from 'zod'
import { accessIn } from '../../commands/access'
import type { Content } from '../../content/content'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { leave } from '../../engine/presence'
import { commit } from '../../engine/saving/commit'
import { Network } from '../../plugin/network/network'
import { NetworkCustody } from '../../plugin/network/network-custody'
import { exchange } from '../../plugin/network/requests'
import { SharedAccess } from '../../plugin/network/shared-access'
import { WorldStore } from '../../plugin/store/world-store'
import { Sandbox } from '../../tools/simulate/sandbox'

/** It costs the database what a booking does, and keeps no seat. */
const BOOKING = { name: 'booking', question: z.string(), answer: z.string() }

/** A real game on a real, synced world, with the network's own custody and heartbeat. It has no sockets, and does not tick. */
export class SimulatedServer {
  readonly game: Game
  network!: Network
  private readonly store: WorldStore
  private readonly sandbox: Sandbox
  private custody!: NetworkCustody
  private book!: (server: string, player: string) => Promise<string>

  constructor(folder: string, content: Content) {
    this.store = WorldStore.claim(folder, 1)
    this.sandbox = new Sandbox(content, content.zones[0]!, 1, this.store)
    this.game = this.sandbox.game
    leave(this.game, this.sandbox.player)
    this.commit()
  }

  async start(url: string, name: string, maxPlayers: number): Promise<void> {
    const { game, store } = this
    const fail = (error: unknown) => game.logFault(name, error)
    const commitDurably = () => {
      this.commit()
      return Promise.resolve()
    }
    // An outage would be in the figures.
    const host = {
      game,
      commitDurably,
      fail,
      warn: (message: string) => fail(new Error(message)),
      log: () => undefined,
    }
    this.network = await Network.open({ url, name, address: name, maxPlayers, plugins: [] }, host)
    const kick = (player: Player) => this.logOut(player)
    this.custody = new NetworkCustody(this.network, { kick, listPlayers: () => store.listPlayers() })
    new SharedAccess(this.network, { access: accessIn(game), kick })
    this.book = exchange(this.network, BOOKING, (player) => player)
    await this.network.start()
  }

  async logIn(name: string): Promise<Player> {
    const end = await this.custody.admit({ uuid: name, name })
    const player = this.sandbox.join(name)
    this.commit()
    end()
    return player
  }

  /** The login comes before the handover is done, as it does from a quick client, and so has to ask again. */
  async send(player: Player, to: SimulatedServer): Promise<Player> {
    await this.book(to.network.name, player.name)
    this.logOut(player)
    return to.logIn(player.name)
  }

  close(): void {
    ;(this.network as Network | undefined)?.close()
    this.store.close()
  }

  private logOut(player: Player): void {
    leave(this.game, player)
    this.commit()
    this.game.events.takeDelivery()()
  }

  private commit(): void {
    commit(this.game, 'dirty', (data) => this.store.save({ data }))
    this.store.log.sync()
  }
}
