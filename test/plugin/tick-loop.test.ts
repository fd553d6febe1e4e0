import { MS_PER_TICK } from '../../src/core/time'
import { TickLoop } from '../../src/plugin/tick-loop'

beforeEach(() => jest.useFakeTimers())
afterEach(() => jest.useRealTimers())

test('a sprint that is asked for between two turns, as at the console, starts at once', () => {
  const work = { receive: jest.fn(), advance: jest.fn(), publish: jest.fn(), onTimed: jest.fn(), onFailure: jest.fn() }
  const onDone = jest.fn()
  const loop = new TickLoop(work)
  loop.isFrozen = true
  loop.start()
  jest.advanceTimersByTime(MS_PER_TICK + 10)

  loop.sprint(5, onDone)
  jest.advanceTimersByTime(1)
  expect(work.advance).toHaveBeenCalledTimes(5)
  expect(onDone).toHaveBeenCalledWith(5, expect.any(Number))

  // The turn that was due is called off, or the loop would run twice as often from here on.
  work.receive.mockClear()
  jest.advanceTimersByTime(10 * MS_PER_TICK)
  expect(work.receive).toHaveBeenCalledTimes(10)
  loop.stop()
})
