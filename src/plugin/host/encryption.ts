import type { Encryptor } from '../net/encryption/encryptor'
import type { HostClient, HostServer } from './types'

/** The protocol library would encrypt in the tick, and for a crowd that is a large part of it. */
export function encryptWith(serv: HostServer, encryptor: Encryptor): void {
  serv._server.on('connection', (client: HostClient) => {
    const setEncryption = client.setEncryption.bind(client)
    client.setEncryption = (secret) => {
      setEncryption(secret)
      encryptor.takeOver(client.cipher!, secret)
    }
  })
}
