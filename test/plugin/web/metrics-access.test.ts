import { mayReadMetrics, metricsTokenOf } from '../../../src/plugin/web/metrics-access'

const TOKEN = 'a-token-of-some-length'

const requestWith = ({ from = '127.0.0.1', httpVersion = '1.1', ...headers }) => ({
  socket: { remoteAddress: from },
  httpVersion,
  headers: { host: '127.0.0.1:8080', ...headers },
})

test.each([{}, { host: 'localhost:8080' }, { from: '::1', host: '[::1]:8080' }, { from: '::ffff:127.0.0.1' }])(
  'a program on this machine reads the metrics: %j',
  (request) => expect(mayReadMetrics(requestWith(request), undefined)).toBe(true),
)

test.each([
  { from: '192.0.2.7' },
  { from: '::ffff:192.0.2.7' },
  { from: '2001:db8::1' },
  { host: 'map.example.com' },
  { host: 'localhost.example.com' },
  { 'x-forwarded-for': '127.0.0.1' },
  { 'x-forwarded-proto': 'https' },
  { 'x-real-ip': '192.0.2.7' },
  { forwarded: 'for=192.0.2.7' },
  { via: '1.1 Caddy' },
  { httpVersion: '1.0' },
  { from: '192.0.2.7', authorization: 'Bearer undefined' },
])('a stranger does not, nor through a proxy on loopback: %j', (request) => {
  expect(mayReadMetrics(requestWith(request), undefined)).toBe(false)
})

test('once there is a token, it alone counts', () => {
  const requests = [
    { from: '192.0.2.7', authorization: `Bearer ${TOKEN}` },
    {},
    { authorization: 'Bearer wrong' },
    { authorization: TOKEN },
  ]
  expect(requests.map((request) => mayReadMetrics(requestWith(request), TOKEN))).toEqual([true, false, false, false])
})

test.each([
  [{}, true],
  [{ host: '0.0.0.0', accounts: 'online' }, true],
  [{ accounts: 'online' }, false],
  [{ host: '0.0.0.0', proxy_protocol_from: ['127.0.0.1'] }, false],
])('a server that is set up for a tunnel trusts no address, only its token: %j', (network, isTrusted) => {
  expect(mayReadMetrics(requestWith({}), metricsTokenOf({ network, web: {} }))).toBe(isTrusted)
  expect(metricsTokenOf({ network, web: { metrics_token: TOKEN } })).toBe(TOKEN)
})
