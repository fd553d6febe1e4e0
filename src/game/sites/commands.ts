import { choice, optional } from '../../commands/arguments'
import { command, type Context } from '../../commands/command'
import { distance, formatBlock } from '../../core/geometry'
import { commandLink } from '../../engine/wording'
import { colored } from '../../minecraft/text'
import type { SiteKind } from './site'
import { siteKindsOf, sitesOf } from './sites'

const MAX_LISTED = 10

const siteKind = choice('kind of site', ({ game }) => siteKindsOf(game).map((kind) => [kind.id, kind] as const))

export const SITE_COMMANDS = [
  command('cobblesurvival sites', {
    help: 'Lists the nearest landmarks and other sites',
    args: { kind: optional(siteKind) },
    run: listNearest,
  }),
]

function listNearest({ game, sender, reply }: Context, { kind: only }: { kind: SiteKind | undefined }): void {
  const from = sender?.world === game.island ? sender : game.island.spawn
  const sites = (only ? [only] : siteKindsOf(game)).flatMap((kind) => sitesOf(game, kind))
  const built = sites.filter((site) => site.built).length
  reply(colored('gold', `Sites: ${built} built, and ${sites.length - built} to be built when someone comes near`))
  for (const site of sites.sort((a, b) => distance(a.at, from) - distance(b.at, from)).slice(0, MAX_LISTED)) {
    const place = { ...commandLink(`/tp ${formatBlock(site.at)}`), text: formatBlock(site.at) }
    reply(`${site.label} (${site.kind}) ${site.built ? 'at' : 'planned near'} `, place)
  }
}
