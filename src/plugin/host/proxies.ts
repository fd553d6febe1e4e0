import { type KeyObject, createSecretKey } from 'node:crypto'
import { readFileSync } from 'node:fs'
import type { BlockList } from 'node:net'
import { UserError } from '../../core/user-error'
import { addressList } from '../address-ranges'
import type { CheckedSettings } from '../settings'

/** Whose word the server takes for who a player is, and where they are. */
export interface Proxies {
  /** Those that speak the PROXY protocol. */
  readonly listed: BlockList
  /** The readings of Velocity's forwarding secret. Empty with no Velocity. */
  readonly velocityKeys: readonly KeyObject[]
}

export function loadProxies(network: CheckedSettings['network']): Proxies {
  const { velocity_secret_file: file, proxy_protocol_from: ranges = [] } = network
  return { listed: addressList(ranges), velocityKeys: file === undefined ? [] : readSecret(file) }
}

/**
 * Velocity drops line breaks, but signs with any byte order mark or space that an editor left. This file may be its own,
 * or a copy that gained them, so both readings count. A key object never prints its bytes.
 */
function readSecret(file: string): KeyObject[] {
  const secret = readText(file).replace(/[\r\n]/g, '')
  if (secret.trim() === '') {
    throw new UserError(
      `The Velocity secret file ${file} is empty. It must hold what Velocity's forwarding.secret holds`,
    )
  }
  return [...new Set([secret.trim(), secret])].map((reading) => createSecretKey(reading, 'utf8'))
}

function readText(file: string): string {
  try {
    const bytes = readFileSync(file)
    // Windows PowerShell saves as UTF-16.
    return bytes.toString(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf16le' : 'utf8')
  } catch (error) {
    throw new UserError(`Cannot read the Velocity secret file ${file}: ${(error as Error).message}`)
  }
}
