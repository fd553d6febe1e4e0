import { once } from 'node:events'
import { connect, createServer } from 'node:net'

/** A line to PostgreSQL that can fail as a real one does. */
export class Cable {
  port
  private isCut = false
  private readonly sockets = new Set()
  private readonly server

  static async to(port) {
    const cable = new Cable(port)
    await once(cable.server.listen(0, '127.0.0.1'), 'listening')
    cable.port = cable.server.address().port
    return cable
  }

  constructor(port) {
    this.server = createServer({ noDelay: true, allowHalfOpen: true }, (near) => {
      const far = connect({ port, host: '127.0.0.1', noDelay: true, allowHalfOpen: true })
      for (const [from, to] of [
        [near, far],
        [far, near],
      ]) {
        this.sockets.add(from)
        from.on('data', (bytes) => to.write(bytes))
        from.on('end', () => to.end())
        from.on('error', () => to.destroy())
        from.on('close', () => this.sockets.delete(from))
        if (this.isCut) from.pause()
      }
    })
  }

  /** Nothing passes, and neither end is told. */
  cut() {
    this.isCut = true
    for (const socket of this.sockets) socket.pause()
  }

  /** What was held up arrives late, unless it is lost. */
  mend({ isLost = false } = {}) {
    this.isCut = false
    for (const socket of this.sockets) {
      if (isLost) socket.destroy()
      else socket.resume()
    }
  }

  close() {
    this.mend({ isLost: true })
    this.server.close()
  }
}
