// Loaded into a server ahead of its own code. It answers each message with the CPU time of all its threads so far.

process.on('message', () => {
  const { user, system } = process.cpuUsage()
  console.log(`CPU so far: ${user + system} µs`)
})
