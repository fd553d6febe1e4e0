import { BlockList, type IPVersion, isIP } from 'node:net'

/** Whether this is an IP address, or a range such as 10.0.0.0/8. */
export const isAddressRange = (text: string): boolean => parseRange(text) !== undefined

/** Takes what `isAddressRange` allows. */
export function addressList(ranges: readonly string[]): BlockList {
  const list = new BlockList()
  for (const range of ranges) list.addSubnet(...parseRange(range)!)
  return list
}

export const listsAddress = (list: BlockList, address: string): boolean => list.check(address, familyOf(address))

function parseRange(text: string): [address: string, bits: number, family: IPVersion] | undefined {
  const [, address = '', given] = /^([^/%]+)(?:\/(\d{1,3}))?$/.exec(text) ?? []
  const maxBits = isIP(address) === 4 ? 32 : 128
  const bits = Number(given ?? maxBits)
  return isIP(address) !== 0 && bits <= maxBits ? [address, bits, familyOf(address)] : undefined
}

const familyOf = (address: string): IPVersion => (isIP(address) === 6 ? 'ipv6' : 'ipv4')
