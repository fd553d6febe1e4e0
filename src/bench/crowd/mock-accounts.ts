import { createHash } from 'node:crypto'
import { createRequire } from 'node:module'

type Answer = (error: null, profile: { id: string; name: string; properties: never[] }) => void

/** Logins to a server in this process are then encrypted as on a public one, but nobody is asked about an account. */
export function mockAccounts(): void {
  const sessions = createRequire(require.resolve('minecraft-protocol'))('yggdrasil') as { server: () => object }
  const hasJoined = (name: string, _serverId: string, _secret: Buffer, _key: Buffer, answer: Answer) => {
    // A checked account's UUID is of version 4.
    const id = createHash('md5')
      .update(name)
      .digest('hex')
      .replace(/(?<=^.{12})./, '4')
    answer(null, { id, name, properties: [] })
  }
  sessions.server = () => ({ hasJoined })
}
