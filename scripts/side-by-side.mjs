// Runs several Node scripts at once, and fails if any does. Each argument is what would follow `node`.
// The first prints as it goes, and gives way to the others, whose bots play in real time. They print at the end.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { constants, getPriority, setPriority } from 'node:os'
import process from 'node:process'

/** Any more, and other work on a busy machine would starve the first. */
const NICENESS = 3

const [first, ...others] = process.argv.slice(2)

const held = others.map((line) => run(line, 'pipe'))
// A child inherits this process's priority.
setPriority(Math.min(getPriority() + NICENESS, constants.priority.PRIORITY_LOW))
const results = await Promise.all([run(first, 'inherit'), ...held])

for (const { output } of results) process.stdout.write(output)
for (const { line, ending } of results.filter(({ ending }) => ending !== 0)) {
  process.stderr.write(`Failed (${ending}): ${line}\n`)
  process.exitCode = 1
}

async function run(line, printing) {
  const child = spawn(process.execPath, line.split(' '), { stdio: ['ignore', printing, printing] })
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => child.kill(signal))
  let output = ''
  for (const stream of [child.stdout, child.stderr]) stream?.setEncoding('utf8').on('data', (text) => (output += text))
  const [code, signal] = await once(child, 'close')
  return { line, output, ending: signal ?? code }
}
