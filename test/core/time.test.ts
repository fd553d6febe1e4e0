import { HOUR, MINUTE, formatDuration, parseDuration } from '../../src/core/time'

test.each([
  ['5h', 5 * HOUR],
  ['4h59m', 4 * HOUR + 59 * MINUTE],
  ['4H 59M', 4 * HOUR + 59 * MINUTE],
  ['1.5s', 30],
  ['7t', 7],
  ['10', undefined],
  ['-1m', undefined],
  ['10ms', undefined],
])('%s is %s ticks', (text, ticks) => expect(parseDuration(text)).toBe(ticks))

test.each([
  [5 * HOUR - 1, '4h 59m'],
  [12 * MINUTE, '12m'],
  [1, '1s'],
])('%d ticks read as %s', (ticks, text) => expect(formatDuration(ticks)).toBe(text))
