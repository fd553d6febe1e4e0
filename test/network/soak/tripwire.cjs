// Loaded into a server ahead of its own code. On request it halts the server at a step of a handover, until a file appears.

const { existsSync, rmSync, writeSync } = require('node:fs')
const Database = require('libsql')
const { Client } = require('pg')

/** Should nobody come to make the file. */
const LONGEST_HALT_MS = 90_000
/** A part of each statement's text. */
const STATEMENTS = { take: 'taken AS', publish: 'published AS', post: 'posted AS' }

let awaited

process.on('message', (message) => {
  awaited = JSON.parse(message)
  writeSync(1, `Armed ${awaited.number}\n`)
})

function pass(step) {
  if (awaited?.step !== step) return
  const { file, number } = awaited
  awaited = undefined
  writeSync(1, `Halted ${number}\n`)
  const never = new Int32Array(new SharedArrayBuffer(4))
  for (const end = Date.now() + LONGEST_HALT_MS; !existsSync(file) && Date.now() < end;) Atomics.wait(never, 0, 0, 5)
  rmSync(file, { force: true })
}

const { query } = Client.prototype
Client.prototype.query = function (sql, values, done) {
  const name = Object.keys(STATEMENTS).find((each) => String(sql).includes(STATEMENTS[each]))
  // A mere copy of a player is no handover.
  if (!name || (name === 'publish' && !values[7].includes(true))) return query.call(this, sql, values, done)
  pass(`before ${name}`)
  const result = query.call(this, sql, values, (error, answer) => {
    if (answer?.rows[0] && answer.rows[0].lease !== null) pass(`${name} answered`)
    done(error, answer)
  })
  pass(`${name} sent`)
  return result
}

/** The steps that the transaction under way completes. */
const written = new Set()

const { exec, prepare } = Database.prototype
Database.prototype.exec = function (sql) {
  const result = exec.call(this, sql)
  if (sql === 'COMMIT') for (const step of written) pass(step)
  written.clear()
  return result
}
Database.prototype.prepare = function (sql) {
  const statement = prepare.call(this, sql)
  const { run } = statement
  statement.run = (values) => {
    if (sql.startsWith('REPLACE INTO containers')) written.add('chest saved')
    if (sql.startsWith('REPLACE') && values[0] === 'leases')
      written.add(JSON.parse(values[3]).isOpen ? 'arrival saved' : 'departure saved')
    if (sql.startsWith('INSERT INTO player_data') && values[1] === 'mail') written.add('mail saved')
    return run.call(statement, values)
  }
  return statement
}

// All processes share this clock, so it shows whether two servers had a player at once.
const { write } = process.stdout
process.stdout.write = function (text, ...rest) {
  const [, name, act] = /(\w+) (joined|left) the game/.exec(text) ?? []
  if (name) writeSync(1, `Presence ${name} ${act} ${process.hrtime.bigint()}\n`)
  return write.call(this, text, ...rest)
}
