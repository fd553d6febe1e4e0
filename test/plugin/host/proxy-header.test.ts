import fc from 'fast-check'
import { canonicalAddress } from '../../../src/core/ip-address'
import { addressList, isAddressRange, listsAddress } from '../../../src/plugin/address-ranges'
import { parseProxyHeader, startsWithProxyHeader } from '../../../src/plugin/host/proxy-header'
import { serialized, withLength } from '../../support/frames'
import { headerV1, headerV2 } from '../../support/mock-proxy'

const TCP4 = [203, 0, 113, 7, 192, 0, 2, 1, 0xc3, 0x50, 0x63, 0xdd]
const tcp6 = (source) => [...Buffer.from(source, 'hex'), ...Buffer.alloc(20, 1)]

test.each([
  ['v1', headerV1('203.0.113.7'), '203.0.113.7'],
  ['v1 over IPv6', Buffer.from('PROXY TCP6 2001:DB8:0:0:0:0:0:7 ::1 1 2\r\n'), '2001:db8::7'],
  ['v1 of no client', Buffer.from('PROXY UNKNOWN\r\n'), undefined],
  ['v2', headerV2(0x21, 0x11, TCP4), '203.0.113.7'],
  ['v2 with extensions', headerV2(0x21, 0x11, [...TCP4, 4, 0, 2, 0, 0]), '203.0.113.7'],
  ['v2 over IPv6', headerV2(0x21, 0x21, tcp6('20010db8000000000000000000000007')), '2001:db8::7'],
  ['v2 with IPv4 inside IPv6', headerV2(0x21, 0x21, tcp6('00000000000000000000ffffcb007107')), '203.0.113.7'],
  ['v2 of a health check', headerV2(0x20, 0x11, TCP4), undefined],
])('%s is read once all of it has come, and no further', (_, header, address) => {
  for (let end = 0; end < header.length; end++) {
    const start = header.subarray(0, end)
    expect(startsWithProxyHeader(start) && parseProxyHeader(start)).toBeUndefined()
  }
  const bytes = Buffer.concat([header, headerV1('198.51.100.1')])
  expect([startsWithProxyHeader(bytes), parseProxyHeader(bytes)]).toEqual([true, { address, length: header.length }])
})

test.each([
  [Buffer.from(`PROXY UNKNOWN ${'x'.repeat(92)}\r\n`), 'longer than 107 bytes'],
  [headerV1('example.net'), 'two TCP addresses'],
  [headerV1('::1'), 'two TCP addresses'],
  [Buffer.from('PROXY TCP4 203.0.113.7\r\n'), 'two TCP addresses'],
  [headerV2(0x21, 0x11, [], 65_535), 'longer than 4096 bytes'],
  [headerV2(0x31, 0x11, TCP4), 'unknown version'],
  [headerV2(0x21, 0x21, TCP4), 'two TCP addresses'],
  [headerV2(0x21, 0x12, TCP4), 'two TCP addresses'],
])('malformed header %# is refused', (header, fault) => {
  expect(() => parseProxyHeader(header)).toThrow(fault)
})

test('no handshake is taken for a header', () => {
  fc.assert(
    fc.property(fc.nat(), fc.string({ maxLength: 255, size: 'max' }), (protocolVersion, serverHost) => {
      const handshake = serialized('handshaking', 'set_protocol', {
        protocolVersion,
        serverHost,
        serverPort: 1,
        nextState: 2,
      })
      expect(startsWithProxyHeader(withLength(handshake))).toBe(false)
    }),
    { seed: 1, numRuns: 100 },
  )
})

test('a list holds addresses and ranges of both families', () => {
  const list = addressList(['10.1.0.0/16', '192.0.2.1', '2001:db8::/32'])
  const listed = ['10.1.255.3', '192.0.2.1', canonicalAddress('::ffff:192.0.2.1'), '2001:db8:5::1']
  const others = ['10.2.0.1', '192.0.2.2', '2001:db9::1', '::1']
  expect([...listed, ...others].filter((address) => listsAddress(list, address))).toEqual(listed)
  expect(['localhost', '10.0.0.0/33', '10.0.0.0/', '::/129', '10.0.0', ''].filter(isAddressRange)).toEqual([])
})

test('an address has one spelling', () => {
  const spellings = [
    '1.2.3.4',
    '::FFFF:1.2.3.4',
    '0:0:0:0:0:ffff:102:304',
    'FE80:0:0:0:0:0:0:01%eth0',
    '0:0:0:0:0:0:0:1',
  ]
  expect(spellings.map(canonicalAddress)).toEqual(['1.2.3.4', '1.2.3.4', '1.2.3.4', 'fe80::1', '::1'])
  expect(
    ['', 'Ada', 'face', '1.2.3', '01.2.3.4', '1.2.3.256', ':::', '::1]/x['].flatMap(
      (text) => canonicalAddress(text) ?? [],
    ),
  ).toEqual([])
})
