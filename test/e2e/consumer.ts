// Another plugin, as a strict project would write it against the installed package.
import { type GameEvents, type HostServer, type Plugin, type Settings, ready } from 'cobblesurvival'

export const settings: Settings = { seed: 1, operators: ['Ada'], watch: true }
// @ts-expect-error A seed is a number.
export const wrongSettings: Settings = { seed: 'one' }

export const winnersOf = (...[{ winners }]: GameEvents['guardianBeaten']): readonly string[] => winners

export async function listen(serv: HostServer, note: (text: string, figure: number) => void): Promise<void> {
  const { events } = await ready(serv)
  events.on('zoneEntered', ({ player, zone }) => note(player.name, zone.levels[0]))
  events.on('creatureSpawned', ({ creature, zone }) => note(zone.name, creature.position.x))
  events.on('guardianBeaten', ({ zone, winners }) => note(zone.id, winners.length))
  events.on('runEnded', ({ run }) => note('run', run))
  // @ts-expect-error A zone's name is text.
  events.on('zoneEntered', ({ zone }) => note('', zone.name))
  // @ts-expect-error A run has no zone.
  events.on('runEnded', ({ zone }) => note(zone, 0))
}

export const plugin: Plugin = {
  name: 'typed',
  install(api) {
    const score = api.playerData('score', () => ({ points: 0 }), {
      version: 2,
      migrations: { 1: (points: number) => ({ points }) },
    })
    api.events.before('chat', (event) => (event.message = event.message.trim()))
    api.commands.add({
      name: 'pay',
      args: { to: 'player', amount: 'integer', note: { type: 'text', optional: true } },
      run({ player, args: { to, amount, note } }) {
        score.update(to, ({ points }) => ({ points: points + amount }))
        // @ts-expect-error The note may be missing.
        player.tell(note)
        // @ts-expect-error A view cannot be written to.
        player.health = 20
      },
    })
    // @ts-expect-error At the console there is no player.
    api.commands.add({ name: 'who', console: true, run: ({ player, reply }) => reply(player.name) })
    // @ts-expect-error There is no such event.
    api.events.before('playerJoined', () => undefined)
  },
}
