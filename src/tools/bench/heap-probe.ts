import { queryObjects } from 'node:v8'

// Loaded into a server ahead of its own code, with --expose-gc. It answers each message with what is still in memory.

process.on('message', () => void report())

async function report(): Promise<void> {
  const { World } = await import('../../game/world.js')
  const { Body } = await import('../../game/motion/body.js')
  const [worlds, entities] = [World, Body].map((kind) => queryObjects(kind, { format: 'count' }))
  gc!()
  // Chunks are kept in buffers, outside the heap proper.
  const { heapUsed, arrayBuffers } = process.memoryUsage()
  console.log(`In memory: ${heapUsed + arrayBuffers} bytes, ${worlds!} worlds, ${entities!} entities`)
}
