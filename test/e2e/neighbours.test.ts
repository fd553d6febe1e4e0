import { join } from 'node:path'
import { runNode } from '../support/cli'
import { scratchFolder } from '../support/folders'

let code, log, seen

beforeAll(async () => {
  const run = await runNode([join(__dirname, 'neighbours/host.cjs'), join(scratchFolder(), 'island')])
  code = run.code
  const [, report] = /^Seen: (.*)$/m.exec(run.stdout) ?? []
  if (!report) throw new Error(`The server did not get to the end:\n${run.stdout}${run.stderr}`)
  log = run.stdout.replace(report, '')
  seen = JSON.parse(report)
})

describe("the commands of the host's other plugins", () => {
  test('run as the host runs them, whenever they were added', () => {
    expect(seen.answers).toMatchObject({
      '/ping': 'early pong',
      '/summon': 'always fine',
      '/twice 21': 'It is 42',
      '/double x': 'Usage: /double <number>',
      '/smite': 'You do not have permission to use this command',
      '/smite now': 'smitten, op true',
      '/audit': 'This command is console only',
      '/decline': 'Not today',
      '/latest': 'added in play',
    })
  })

  test('run from the console', () => {
    for (const line of ['It is 8', 'audited', 'smitten, op undefined', 'This command is player only'])
      expect(log).toContain(line)
  })

  test('are offered to those who may use them', () => {
    const { ada, bob } = seen.commands
    expect(bob).toEqual(expect.arrayContaining(['ping', 'double', 'twice', 'where', 'latest']))
    expect([ada.includes('smite'), bob.includes('smite'), bob.includes('audit')]).toEqual([true, false, false])
    expect(seen.answers['/help']).toBe('/double [arguments] Doubles a number (/double <number>)')
  })

  test("do not replace the game's, and the host's own stay off", () => {
    expect(log.match(/Another plugin adds \/\w+/g)).toEqual(['Another plugin adds /tp'])
    expect(seen.answers['/portal']).toMatch(/^Unknown command/)
    expect(seen.commands.ada.filter((name) => ['modpe', 'bug', 'portal', 'changeworld'].includes(name))).toEqual([])
  })
})

test("the host's chat event can cancel or reword a line, and hears nothing from one who is muted", () => {
  expect(seen.heard.filter((line) => /spam|darn|unheard/.test(line))).toEqual([
    'chat_cancel <Bob> spam',
    'chat spam true',
    'chat_done spam true',
    'chat_cancel <Bob> darn',
    'chat darn false',
    'chat_done darn false',
  ])
  expect(seen.adaRead.filter((line) => line.startsWith('<'))).toEqual(['<Bob> dear me', '<Bob> trip', '<Ada> bye'])
})

test('a broadcast to one player reaches nobody else', () => {
  expect(seen.answers['/note secret']).toBe('note: secret')
  expect(seen.adaRead).not.toContain('note: secret')
})

test("a host player is where the game's player is", () => {
  expect(seen.standing.hostSees).toBe(`at ${seen.standing.botIs} 0 0 true`)
  expect(seen.flying).toMatch(/^at \(10, 200, -20\) -64 32 /)
})

test("a neighbour's bugs are logged, and the server goes on", () => {
  for (const place of ['a command', 'newPlayer', 'spawned', 'disconnected', 'chat', 'the player hook'])
    expect(log).toContain(`bug in ${place}`)
  expect(seen.answers['/crash']).toBe("That command failed. The server's log says why.")
  expect(code).toBe(0)
})
