// Another plugin, as a strict project would write it against the installed package.
import { type GameEvents, type HostServer, type Settings, ready } from 'cobblesurvival'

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
