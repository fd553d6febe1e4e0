// Loaded into a server ahead of its own code. On request it halts the server in the middle of saving, to be killed there.

const Database = require('libsql')

/** Should nobody come to kill it. */
const LONGEST_HALT_MS = 90_000

/** A part of the statement after which to halt. */
let awaited

process.on('message', (sql) => (awaited = sql))

function noteRun(sql) {
  if (!awaited || !sql.includes(awaited)) return
  console.log('Halted')
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, LONGEST_HALT_MS)
  process.kill(process.pid, 'SIGKILL')
}

const { exec, prepare } = Database.prototype

Database.prototype.exec = function (sql) {
  const result = exec.call(this, sql)
  noteRun(sql)
  return result
}

Database.prototype.prepare = function (sql) {
  const statement = prepare.call(this, sql)
  const { run } = statement
  statement.run = (...values) => {
    const result = run.apply(statement, values)
    noteRun(sql)
    return result
  }
  return statement
}
