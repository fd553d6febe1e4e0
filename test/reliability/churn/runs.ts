import { SECOND } from '../../../src/core/time'
import { WireClient } from '../../support/wire-client'

export const RUNNERS = ['Ada', 'Bob']

const PLACES = ['/cs raid 0 1', '/cs stage meadow easy', '/cs raid tutorial']

/** Every way out of a run. */
const ENDINGS = [
  async function giveUp(party) {
    for (const member of party) await member.say('/cs leave', /^You gave up/)
  },

  async function die(party) {
    await party[0].say('/kill @a', /^Killed/)
    await party[0].say(`/tick sprint ${5 * SECOND}`, /^Sprint completed/)
  },

  async function callOff([leader]) {
    const [id] = /\d+/.exec(await leader.say('/cs runs', /^Run \d+/))
    await leader.say(`/cs runs end ${id}`, /^Ended run/)
  },

  async function stayAway(party, server) {
    await leave(party, server)
    await server.command(`tick sprint ${121 * SECOND}`, /Sprint completed/)
    party.splice(0, party.length, ...(await gather(server)))
  },
]

/** A party plays raids and stages until enemies are about. Twelve runs pair each place with each ending. */
export async function playRuns(server, count) {
  const party = await gather(server)
  for (let run = 0; run < count; run++) {
    const [leader] = party
    await enter(leader, PLACES[run % PLACES.length])
    await leader.say(`/tick sprint ${15 * SECOND}`, /^Sprint completed/)
    await ENDINGS[run % ENDINGS.length](party, server)
    expect(await party[0].say('/cs runs', /^Runs: /)).toMatch(/^Runs: 0,/)
  }
  await leave(party, server)
}

/** Joins a party that nothing harms. */
export async function gather(server) {
  const party = await Promise.all(RUNNERS.map((name) => WireClient.join(server.port, name)))
  const [leader, member] = party
  await leader.say('/effect give @a resistance infinite 255', /^Applied /)
  await leader.say('/cs creature @a mossling 20', /^Gave /)
  await leader.say(`/cs party invite ${RUNNERS[1]}`, /^You invited/)
  await member.say('/cs party accept', /joined the party/)
  return party
}

/** A wild creature may have picked a fight, which would keep the party on the island. */
export async function enter(leader, place) {
  while (!(await leader.say(place, /^You enter | in a fight$/)).startsWith('You enter')) {
    await leader.say('/kill @e[type=!player]', /^Killed/)
    await leader.say(`/tick sprint ${11 * SECOND}`, /^Sprint completed/)
  }
}

export async function leave(party, server) {
  for (const { client } of party) client.end()
  await untilEmpty(server)
}

export async function untilEmpty(server) {
  for (let online; online !== 'nobody';) [, online] = await server.command('list', /Online: (.+)$/)
}
