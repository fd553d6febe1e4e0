import { EventEmitter } from 'node:events'
import { logRefusals } from '../../../src/plugin/host/login-log'

afterEach(() => jest.restoreAllMocks())

test('a flood of refused logins cannot push the rest out of the log, and is counted', () => {
  const clock = jest.spyOn(performance, 'now').mockReturnValue(0)
  const [server, log] = [new EventEmitter(), []]
  logRefusals({ _server: server, info: (line) => log.push(line) })
  const refuse = () => {
    const client = { state: 'login', address: '203.0.113.7', end: jest.fn() }
    const { end } = client
    server.emit('connection', client)
    client.end('No')
    return end
  }
  for (let login = 0; login < 999; login++) refuse()
  expect(refuse()).toHaveBeenCalled()
  expect(log).toHaveLength(300)
  clock.mockReturnValue(21_000)
  refuse()
  refuse()
  expect(log.slice(300)).toEqual([
    'Refused 700 more logins, too fast to log each',
    ...Array(2).fill('Refused a login from 203.0.113.7: No'),
  ])
})
