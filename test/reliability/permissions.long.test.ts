import { readFileSync, readdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { ALIASES } from '../../src/commands/dispatcher'
import { ServerProcess } from '../../src/testing/harness/server-process'
import { CLI } from '../support/cli'
import { COMMANDS } from '../support/commands'
import { WireClient } from '../support/wire-client'
import { expectUnnoticed, standingOf, stillTheWorld } from './bystander'
import { report } from './scale'

/** Between them, these would suit almost any command. */
const ENDINGS = ['', 'Bob', 'Ada', 'creative', 'Bob diamond 1', 'Bob mossling 50', '0 200 0', 'set 18000']
const UNSIGNED = {
  timestamp: 0n,
  salt: 0n,
  argumentSignatures: [],
  messageCount: 0,
  offset: 0,
  acknowledged: Buffer.alloc(3),
}

/** From its source, since the plugin unregisters them. */
function hostCommands() {
  const folder = join(dirname(require.resolve('flying-squid')), 'src/lib/plugins')
  const source = readdirSync(folder).map((file) => readFileSync(join(folder, file), 'utf8'))
  const declared = source.join().match(/(?<=base: )'.+?'|(?<=aliases: \[).+?(?=\])/g)
  return declared.flatMap((names) => names.replaceAll("'", '').split(', '))
}

test("every command for the staff, and every one of the host's, does nothing for a player", async () => {
  const server = await ServerProcess.start({ cli: CLI, seed: 1, operators: ['Ada'] })
  try {
    await stillTheWorld(server)
    const [ada, bob] = [await WireClient.join(server.port, 'Ada'), await WireClient.join(server.port, 'Bob')]
    const ours = COMMANDS.filter(({ who }) => who !== 'everyone').map(({ path }) => path.join(' '))
    const aliased = [...ALIASES].flatMap(([alias, name]) =>
      ours.flatMap((path) => (path.split(' ')[0] === name ? path.replace(name, alias) : [])),
    )
    const open = COMMANDS.filter(({ who }) => who === 'everyone').map(({ path }) => path[0])
    const hosts = hostCommands().filter((name) => !open.includes(ALIASES.get(name) ?? name))
    expect(hosts).toEqual(expect.arrayContaining(['kill', 'gm', 'setblock', 'changeworld']))
    const names = [...new Set([...ours, ...aliased, ...hosts])]
    const before = await standingOf(server, [ada, bob])

    await expectUnnoticed([ada, bob], async () => {
      for (const name of names) {
        const from = bob.chat.length
        for (const [i, ending] of ENDINGS.entries()) {
          bob.client.write(i % 2 ? 'chat_command' : 'chat_command_signed', {
            command: `${name} ${ending}`,
            ...UNSIGNED,
          })
        }
        await bob.echo()
        const refusal = expect.stringMatching(/^(You do not have permission|Unknown command)/)
        expect([name, ...bob.chat.slice(from)]).toEqual([name, ...ENDINGS.map(() => refusal)])
      }
      // The host takes a line of chat that starts with a slash for a command.
      bob.client.write('chat_message', { message: '/kill Ada', ...UNSIGNED })
      await ada.until('the line', () => ada.chat.includes('<Bob> /kill Ada'))
    })
    expect(await standingOf(server, [ada, bob])).toEqual(before)

    await ada.say('/op Bob', /Bob/)
    await bob.say('/gamemode creative', /creative/)
    expect((await standingOf(server, [ada, bob])).privileges.own[1].gameMode).toBe('creative')
    expect(server.faults).toEqual([])
    report({ commands_refused: names.length })
  } finally {
    await server.close()
  }
})
