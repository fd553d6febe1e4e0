import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'jsonc-parser'
import { shippedText } from '../../support/folders'
import { enter, gather, leave } from './runs'

/** Tagging the world again takes seconds, so only the first of so many reloads calls for it. */
const RETAG_EVERY = 25

/** Each changes its file by a number that never comes twice. */
const EDITS = {
  'items.json': ({ items }, number) => (items.deep_trophy.name = `Trophy ${number}`),
  'creatures.json': ({ lines }, number) => (lines.mossling.xp_yield = 100 + number),
  'raids.json': ({ tutorial }, number) => (tutorial.name = `Grounds ${number}`),
  'waves.json': ({ stages }, number) => (stages.meadow.name = `Meadow ${number}`),
  'zones.json': ({ zones }, number) => (zones[0].name = `Isle ${number}`),
}

let edits = 0

/** Reloads under a party, which is in a raid for the first half and on the island for the rest. */
export async function reload(server, count) {
  const party = await gather(server)
  const [leader] = party
  await enter(leader, '/cs raid 0 1')
  const files = Object.keys(EDITS)
  for (let done = 0; done < count; done++) {
    const file = files[done % files.length]
    edit(server, file, EDITS[file])
    if (done % RETAG_EVERY === 0) edit(server, 'rules.json', ({ tagging }, number) => (tagging.speck_area += number))
    if (done === Math.floor(count / 2)) for (const member of party) await member.say('/cs leave', /^You gave up/)
    expect(await leader.say('/cs reload', /^Reloaded|^Not reloaded/)).toBe('Reloaded')
  }
  expect(leader.chat.filter((line) => line.startsWith('Tagged the world'))).toHaveLength(Math.ceil(count / RETAG_EVERY))
  await leave(party, server)
}

function edit({ config }, file, change) {
  const content = parse(shippedText(file))
  change(content, ++edits)
  writeFileSync(join(config, file), JSON.stringify(content))
}
