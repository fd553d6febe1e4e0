// Loaded into a server. It answers each message with the longest that its thread has been held up since the last.
const { monitorEventLoopDelay } = require('node:perf_hooks')

const delays = monitorEventLoopDelay()
delays.enable()

process.on('message', () => {
  console.log(`Longest pause: ${Math.round(delays.max / 1e6)} ms`)
  delays.reset()
})
