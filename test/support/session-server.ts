import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'

/** Stands in for Mojang's account check, on 127.0.0.1. */
export class MockSessionServer {
  url
  private readonly names = new Map()
  private readonly joined = new Map()
  private readonly http = createServer(async (request, response) => {
    const query = new URL(request.url, this.url).searchParams
    if (request.method === 'POST') {
      const { serverId, selectedProfile } = await json(request)
      this.joined.set(serverId, selectedProfile)
    }
    const id = this.joined.get(query.get('serverId'))
    const name = this.names.get(id)
    if (name !== query.get('username')) return void response.writeHead(204).end()
    response.end(JSON.stringify({ id, name, properties: [] }))
  })

  async start() {
    await once(this.http.listen(0, '127.0.0.1'), 'listening')
    this.url = `http://127.0.0.1:${this.http.address().port}`
    return this
  }

  close() {
    this.http.close().closeAllConnections()
  }

  /** Makes a server that is started with these ask this one, and never Mojang. */
  get nodeFlags() {
    return [
      '--require',
      join(__dirname, 'ask-mock-sessions.cjs'),
      '--import',
      `data:text/javascript,process.env.SESSION_SERVER='${this.url}'`,
    ]
  }

  uuidOf(owner) {
    return createHash('md5')
      .update(owner)
      .digest('hex')
      .replace(/(.{8})(.{4}).(.{3})(.{4})/, '$1-$2-4$3-$4-')
  }

  /** The protocol options of a client whose owner's account has this name now. */
  signIn(name, owner = name) {
    const id = this.uuidOf(owner).replaceAll('-', '')
    this.names.set(id, name)
    const auth = (client, options) => {
      Object.assign(client, { username: name, uuid: this.uuidOf(owner), session: { selectedProfile: { id, name } } })
      options.connect(client)
    }
    return { auth, haveCredentials: true, accessToken: 'token', sessionServer: this.url }
  }
}
