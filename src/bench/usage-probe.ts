import { isMainThread } from 'node:worker_threads'

// Loaded into a command ahead of its own code. It tells the peak memory and the CPU time of the process, workers included.

if (isMainThread) {
  process.once('exit', () => {
    const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage()
    console.log(`Used: ${maxRSS} kB, ${userCPUTime + systemCPUTime} µs`)
  })
}
